using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Plotwright.Tests
{
    /// <summary>
    /// With one argument, the source folder, it runs the tests. With two, it plays the table of seeds.
    /// </summary>
    internal static class PackageTests
    {
        private static string root;

        private static void Main(string[] arguments)
        {
            if (arguments.Length == 2)
            {
                Seeds.Play(arguments[0], arguments[1]);
                return;
            }
            root = arguments[0];
            Action[] tests =
            {
                SteersAStory, KeepsCallbacksAlive, PassesOnWhatACallbackThrows, UndoesAChoice, SolvesACase,
                    MarksAnswers,
                CancelsDealing, RefusesBadInput, OpensPathsInAnyScript,
            };
            foreach (Action test in tests)
            {
                test();
                Console.WriteLine($"ok {test.Method.Name}");
            }
        }

        private static void Equal<T>(T given, T expected, [CallerLineNumber] int line = 0)
        {
            if (!Equals(given, expected))
                throw new InvalidOperationException($"Line {line}: got {given}, and expected {expected}.");
        }

        private static T Throws<T>(Action work, string cause = "", [CallerLineNumber] int line = 0) where T : Exception
        {
            try
            {
                work();
            }
            catch (T exception) when (exception.Message.Contains(cause))
            {
                return exception;
            }
            throw new InvalidOperationException($"Line {line} threw nothing.");
        }

        private static Rules Ferry(Settings settings = null) =>
            Rules.Load($"{root}/tests/fixtures/story/ferry.plot", settings);

        private static IEnumerable<EventDetails> EventsOf(Story story) =>
            Enumerable.Range(0, story.EventCount).Select(story.EventDetails);

        private static void SteersAStory()
        {
            Story story = Seeds.Step(Story.Start(Ferry(new Settings
            {
                Attended = true,
                Options = { ["purse"] = "4" }
            }), 1));
            Equal(story.Status, Status.Waiting);
            Equal(string.Join(" ", story.Cast().Select(person => person.Name)), "Ada Bo Cy");
            Equal(story.Facts().Single(fact => fact.Spelling == "coin bo").Count, 4);
            Equal(story.Stage().Minute, 23 * 60);

            MoveDetails stroll = story.MoveDetails().Single(move => move.Rule == "stroll");
            Story copy = story.Copy();
            story.ApplyById(stroll.Id);
            copy.Apply(copy.Moves().Select(move => move.Spelling).ToList().IndexOf(stroll.Spelling));
            Equal(copy.Save(), story.Save());
            EventDetails walk = EventsOf(story).Last(one => one.Move == stroll.Id);
            Equal(string.Join(" ", walk.Made[0].Arguments), "ada deck");
            Equal(walk.Stage.Title, "The crossing");
            Equal(story.Event(walk.Causes.Single()).Spelling, "board ada");
            Equal(story.Query("at P R",
                new Dictionary<string, string> { ["P"] = "ada" }).Single().Bindings.Single(one =>
                    one.Variable == "R").Name, "the deck");

            story.Change(added: "9 coin ada");
            Equal(story.Query("9 coin ada").Count, 1);
            Equal(story.Reach(Destination.Goal, "at ada saloon").Answer, Possibility.Possible);
            Equal(story.Reach(Destination.Goal, "ticket bo", budget: new SearchBudget { Effort = 50 }).Answer,
                Possibility.Impossible);

            Story market = Story.Start(Rules.Load($"{root}/tests/fixtures/sifting/market.plot"), 1);
            while (market.Step() == Status.Running)
                continue;
            Equal(market.Sift()[0].Title, "Sweet revenge: Ada and Bo");
            Equal(market.Sift()[0].Lines.Count(line => line.IsCause), 2);
            Equal(market.Sift("theft", since: 2).Single().People[1].Name, "Cy");
            Equal(market.Sift(underWay: true).Single().Awaited, "punch Cy, Ada");
        }

        private static Story RainyStory(List<Decision> decisions)
        {
            Chooser first = decision =>
            {
                decisions.Add(decision);
                return 0;
            };
            using (Rules rules = Ferry(new Settings { Agent = "first", Choosers = { ["first"] = first } }))
            using (Story story = Story.Start(rules, 1,
                new Dictionary<string, HostCondition> { ["raining"] = none => none.Count == 0 }))
                return story.Copy();
        }

        private static void KeepsCallbacksAlive()
        {
            var decisions = new List<Decision>();
            Story story = RainyStory(decisions);
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Equal(EventsOf(Seeds.Step(story)).Any(one => one.Rule == "soak"), true);
            PossibleMove stroll = decisions.SelectMany(decision => decision.Moves).First(move => move.Rule == "stroll");
            Equal(stroll.Outcomes[0].Rewards.Single(reward => reward.Need == "calm").Amount, 3);
        }

        private static void PassesOnWhatACallbackThrows()
        {
            Story story = Story.Start(Ferry(), 1);
            story.Bind("raining", none => { throw new FormatException("No forecast."); });
            Throws<FormatException>(() => story.Step(), "No forecast.");
            story.Bind("raining", null);
            Equal(Seeds.Step(story).Status, Status.Bound);
            Throws<FormatException>(() => Rules.FromFiles("main.plot", path => { throw new FormatException(path); }),
                "main.plot");
        }

        private static void UndoesAChoice()
        {
            Playthrough game = Playthrough.Start(Rules.Load($"{root}/samples/court/main.plot"), 2);
            Equal(game.Advance(), Standing.Choosing);
            Equal(game.Finale(), null);
            Playthrough before = game.Copy();
            game.Choose(3);
            game.Advance();
            Equal(game.Lines().Single(line => line.Kind == LineKind.Choice).Text, before.Choices()[3].Text);
            game.Undo();
            Equal(game.CanUndo, false);
            Equal(game.Lines().Count, before.Lines().Count);
            Equal(game.Cast().Count(one => one.IsPlayer), 1);
            Equal(game.Phrase("play_gone", new Dictionary<string, string> { ["name"] = "Ада" }), "Ада (gone)");
        }

        private static void SolvesACase()
        {
            Game game = Game.Deal(Rules.Load($"{root}/samples/cluegen/main.plot"),
                new Dealing { Seed = 7, Difficulty = Difficulty.Easy });
            Equal(game.Summary().Difficulty, Difficulty.Easy);
            Equal(game.Ending(), null);
            Room far = game.Map().Last(room => !room.Here);
            foreach (string walk in game.Route(far.Id))
                Equal(game.Act(walk).Result, Result.Done);
            Equal(game.Room(), far.Title);
            game.Notes = "Бо lies";
            Equal(Game.Resume(game.Save()).Notes, "Бо lies");
            Truth truth = game.Truth();
            Equal(truth.Deceits.All(key =>
                game.Candour(key).Kind != CandourKind.Truthful && game.Statement(key).Key == key), true);
            game.BringAccusation(truth.Culprit, truth.Motives[0], truth.Weapon);
            Equal(game.Ending().Right, true);
            Equal(game.Ending().Weapon, Naming.NamedRightly);
        }

        private static void MarksAnswers()
        {
            Game game = Game.Start(Rules.Load($"{root}/tests/fixtures/laws/theft.plot"), 1);
            Question question = game.Questions()[0];
            game.AnswerQuestions(new Dictionary<string, string> { [question.Id] = question.Answers[0].Id });
            Mark mark = game.Marks()[0];
            Equal(mark.Given, question.Answers[0].Id);
            Equal(mark.Result, mark.Given == mark.Truth ? MarkResult.Right : MarkResult.Wrong);
            Equal(game.Chain().Select(step => step.Text).SequenceEqual(game.Proof().Steps.Select(step => step.Text)),
                true);
        }

        private static void CancelsDealing()
        {
            Rules lodge = Rules.Load($"{root}/tests/fixtures/release-0.1/lodge.plot");
            var hopeless = new Dealing { Difficulty = Difficulty.Hard, Patience = int.MaxValue };
            using (var soon = new CancellationTokenSource(100))
                Throws<OperationCanceledException>(() => Game.Deal(lodge, hopeless, soon.Token));
            hopeless.Patience = 3;
            Equal(Throws<NoCaseException>(() => Game.Deal(lodge, hopeless)).Kind, NoCaseKind.OutOfPatience);
        }

        private static void RefusesBadInput()
        {
            Throws<PlotwrightException>(() => Rules.FromText("a : pred.\nstage s = { r : b -o a. }"),
                "main.plot:2:17: error");
            Throws<PlotwrightException>(() => Rules.FromText("a : pred.\0"), "NUL");
            Throws<PlotwrightException>(() => Playthrough.Resume(null), "saved");
            Story story = Story.Start(Ferry(), 1);
            Throws<PlotwrightException>(() => story.Event(999), "no event 999");
            story.Dispose();
            story.Dispose();
            Throws<ObjectDisposedException>(() => story.Step());
        }

        private static void OpensPathsInAnyScript() =>
            Equal(Seeds.Step(Story.Start(Rules.Load($"{root}/build/runtimes/paths/物語 🎭/главная.plot"),
                1)).Event(0).Text, "雨が降った。");
    }
}

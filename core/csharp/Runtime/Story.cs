using System;
using System.Collections.Generic;
using System.Linq;
using Plotwright.Interop;
using static Plotwright.Interop.Native;

namespace Plotwright
{
    /// <summary>
    /// One story. The rules, the seed and the game's own calls fix it. Use it on one thread at a time.
    /// </summary>
    public sealed class Story : NativeObject
    {
        private readonly Dictionary<string, Callback> conditions;

        private Story(StoryHandle handle, NativeObject origin, Dictionary<string, Callback> conditions) : base(handle,
            origin.Choosers)
        {
            Handle = handle;
            this.conditions = conditions;
        }

        public Status Status => (Status)Run(call => pw_story_status(Handle, call.Error));

        /// <summary>Set-up included.</summary>
        public int EventCount => pw_story_event_count(Handle);

        internal StoryHandle Handle { get; }

        /// <summary>
        /// Draws the cast and plays the set-up. The conditions answer the @host predicates of their names.
        /// </summary>
        public static Story Start(Rules rules, ulong seed, IReadOnlyDictionary<string, HostCondition> conditions = null)
        {
            Dictionary<string, Callback> kept = Callback.ByName(conditions);
            return new Story(rules.Run(call =>
            {
                IntPtr named = call.List(kept.Select(pair =>
                    new PwNamedCondition
                    {
                        Name = call.Text(pair.Key),
                        Answer = Callback.Answer,
                        Context = pair.Value.Context
                    }));
                return pw_story_start_with(rules.Handle, seed, named, call.Error);
            }), rules, kept);
        }

        /// <summary>
        /// Conditions must be bound again. Under patched rules it goes on from its facts: see Misfits.
        /// </summary>
        public static Story Resume(Rules rules, string saved) =>
            new Story(rules.Run(call => pw_story_resume(rules.Handle, call.Text(saved), call.Error)), rules,
                new Dictionary<string, Callback>());

        /// <summary>The copy goes on by itself.</summary>
        public Story Copy() =>
            new Story(Run(call => pw_story_copy(Handle, call.Error)), this,
                new Dictionary<string, Callback>(conditions));

        /// <summary>JSON with the story so far. The rules are not in it.</summary>
        public string Save() => Text(call => pw_story_save(Handle, call.Error));

        /// <summary>A sentence for each thing in the save that the rules no longer had.</summary>
        public IReadOnlyList<string> Misfits() => Texts(call => pw_story_misfits(Handle, call.Place, call.Error));

        public StageDetails Stage() => One(call => pw_story_stage(Handle, call.Error), from => new StageDetails(from));

        public IReadOnlyList<Person> Cast() =>
            List(call => pw_story_cast(Handle, call.Place, call.Error), from => new Person(from));

        public IReadOnlyList<Fact> Facts() =>
            List(call => pw_story_facts(Handle, call.Place, call.Error), from => new Fact(from));

        public IReadOnlyList<Move> Moves() =>
            List(call => pw_story_moves(Handle, call.Place, call.Error), from => new Move(from));

        public IReadOnlyList<MoveDetails> MoveDetails() =>
            List(call => pw_story_move_details(Handle, call.Place, call.Error), from => new MoveDetails(from));

        public StoryEvent Event(int index) =>
            One(call => pw_story_event(Handle, index, call.Error), from => new StoryEvent(from));

        public EventDetails EventDetails(int index) =>
            One(call => pw_story_event_details(Handle, index, call.Error), from => new EventDetails(from));

        /// <summary>
        /// Each way in which conditions such as "anger A B * ~dead B" hold now, with some variables given.
        /// </summary>
        public IReadOnlyList<Match> Query(string pattern, IReadOnlyDictionary<string, string> given = null) =>
            List(call => pw_story_query(Handle, call.Text(pattern), call.Pairs(given), call.Place, call.Error),
                from => new Match(from));

        /// <summary>
        /// Instances of the rules' patterns, the rarest first: those that are complete, or else those under way, whose
        /// latest event is no earlier than "since". A limit above 0 holds for each pattern.
        /// </summary>
        public IReadOnlyList<PatternInstance> Sift(string pattern = null, bool underWay = false, int since = 0,
            int limit = 0) =>
            List(call => pw_story_sift(Handle, call.Text(pattern), (byte)(underWay ? 1 : 0), since, limit, call.Place,
                call.Error), from => new PatternInstance(from));

        /// <summary>Whether this can still happen, by any moves and any luck. It may take seconds.</summary>
        public Prospect Reach(Destination destination, string text = null, long? within = null,
            SearchBudget budget = null)
        {
            budget = budget ?? new SearchBudget();
            return One(call =>
            {
                var limits = new PwSearchBudget
                {
                    Effort = budget.Effort,
                    States = budget.States,
                    Megabytes = budget.Megabytes,
                    Progress = budget.Progress == null ? IntPtr.Zero : Callback.Searching,
                    Context = budget.Progress == null ? IntPtr.Zero : call.Context(budget.Progress),
                };
                return pw_story_reach(Handle, (int)destination, call.Text(text), within ?? -1, call.Struct(limits),
                    call.Error);
            }, from => new Prospect(from));
        }

        /// <summary>
        /// Asks the bound conditions, and lets the agents make one move, unless the story waits or has ended.
        /// </summary>
        public Status Step() => (Status)Run(call => pw_story_step(Handle, call.Error));

        /// <summary>Makes the move with this index among Moves().</summary>
        public Status Apply(int move, string input = null) =>
            (Status)Run(call => pw_story_apply(Handle, move, call.Text(input), call.Error));

        public Status ApplyById(string id, string input = null) =>
            (Status)Run(call => pw_story_apply_by_id(Handle, call.Text(id), call.Text(input), call.Error));

        /// <summary>
        /// Tells the story what has happened in the game. Facts are spelt one a line, perhaps after a count.
        /// </summary>
        public Status Change(string removed = null, string added = null) =>
            (Status)Run(call => pw_story_change(Handle, call.Text(removed), call.Text(added), call.Error));

        /// <summary>Lets go of the events so far, so that a long story stays small. They can't be read again.</summary>
        public void Forget() => Run(call => pw_story_forget(Handle, call.Error));

        /// <summary>
        /// From now on the game answers this @host condition. With null, the last answers stay as they are.
        /// </summary>
        public void Bind(string condition, HostCondition answer)
        {
            Callback callback = answer == null ? null : new Callback(answer);
            IntPtr entry = answer == null ? IntPtr.Zero : Callback.Answer;
            Run(call => pw_story_bind(Handle, call.Text(condition), entry, callback?.Context ?? IntPtr.Zero,
                call.Error));
            conditions[condition] = callback;
        }
    }
}

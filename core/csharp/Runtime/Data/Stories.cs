using System.Collections.Generic;
using Plotwright.Interop;

namespace Plotwright
{
    /// <summary>A member of the cast.</summary>
    public sealed class Person
    {
        internal Person(Reader from)
        {
            Key = from.Text();
            Name = from.Text();
            Portrait = from.Text();
        }

        public string Key { get; }
        public string Name { get; }
        public string Portrait { get; }
    }

    /// <summary>A fact, with its sentence if it has one.</summary>
    public sealed class Fact
    {
        internal Fact(Reader from)
        {
            Spelling = from.Text();
            Text = from.Text();
            Count = from.Long();
        }

        public string Spelling { get; }
        public string Text { get; }
        public long Count { get; }
    }

    /// <summary>A valid move.</summary>
    public class Move
    {
        internal Move(Reader from)
        {
            Rule = from.Text();
            Spelling = from.Text();
            Title = from.Text();
            Actor = from.Text();
            NeedsInput = from.Bool();
        }

        public string Rule { get; }
        public string Spelling { get; }
        public string Title { get; }
        public string Actor { get; }
        public bool NeedsInput { get; }
    }

    /// <summary>Something that has happened, and the earlier events that it needed.</summary>
    public class StoryEvent
    {
        internal StoryEvent(Reader from)
        {
            Rule = from.Text();
            Spelling = from.Text();
            Actor = from.Text();
            Text = from.Text();
            Causes = from.Sizes();
        }

        public string Rule { get; }
        public string Spelling { get; }
        public string Actor { get; }
        public string Text { get; }
        public IReadOnlyList<int> Causes { get; }
    }

    /// <summary>A variable of a rule or a query, and its value.</summary>
    public sealed class Binding
    {
        internal Binding(Reader from)
        {
            Variable = from.Text();
            Value = from.Text();
            Name = from.Text();
        }

        public string Variable { get; }
        public string Value { get; }
        public string Name { get; }
    }

    /// <summary>One way in which the conditions of a query hold.</summary>
    public sealed class Match
    {
        internal Match(Reader from)
        {
            Bindings = from.List(item => new Binding(item));
        }

        public IReadOnlyList<Binding> Bindings { get; }
    }

    /// <summary>A move with its lasting id and its values.</summary>
    public sealed class MoveDetails : Move
    {
        internal MoveDetails(Reader from) : base(from)
        {
            Id = from.Text();
            Bindings = from.List(item => new Binding(item));
        }

        public string Id { get; }
        public IReadOnlyList<Binding> Bindings { get; }
    }

    /// <summary>The stage, the round and the clock.</summary>
    public sealed class StageDetails
    {
        internal StageDetails(Reader from)
        {
            Key = from.Text();
            Title = from.Text();
            Round = from.Int();
            Minute = from.IntOrNull();
        }

        public string Key { get; }
        public string Title { get; }
        public int Round { get; }
        public int? Minute { get; }
    }

    /// <summary>An event with all that it changed, and who saw it.</summary>
    public sealed class EventDetails : StoryEvent
    {
        internal EventDetails(Reader from) : base(from)
        {
            Move = from.Text();
            Bindings = from.List(item => new Binding(item));
            Outcome = from.Int();
            OutcomeName = from.Text();
            Tags = from.Texts();
            Consumed = from.List(item => new FactDetails(item));
            Made = from.List(item => new FactDetails(item));
            Witnesses = from.Texts();
            Stage = new StageDetails(from);
            Setup = from.Bool();
        }

        public string Move { get; }
        public IReadOnlyList<Binding> Bindings { get; }
        public int Outcome { get; }
        public string OutcomeName { get; }
        public IReadOnlyList<string> Tags { get; }
        public IReadOnlyList<FactDetails> Consumed { get; }
        public IReadOnlyList<FactDetails> Made { get; }
        public IReadOnlyList<string> Witnesses { get; }
        public StageDetails Stage { get; }
        public bool Setup { get; }
    }

    /// <summary>A sentence of an instance's short story.</summary>
    public sealed class InstanceLine
    {
        internal InstanceLine(Reader from)
        {
            Event = from.Int();
            Text = from.Text();
            IsCause = from.Bool();
        }

        public int Event { get; }
        public string Text { get; }
        public bool IsCause { get; }
    }

    /// <summary>Some people, and the events in which they have followed a #pattern.</summary>
    public sealed class PatternInstance
    {
        internal PatternInstance(Reader from)
        {
            Pattern = from.Text();
            Title = from.Text();
            People = from.List(item => new Binding(item));
            Lines = from.List(item => new InstanceLine(item));
            StepsLeft = from.Int();
            Awaited = from.Text();
            Completions = from.Int();
        }

        public string Pattern { get; }
        public string Title { get; }
        public IReadOnlyList<Binding> People { get; }
        public IReadOnlyList<InstanceLine> Lines { get; }
        public int StepsLeft { get; }
        public string Awaited { get; }
        public int Completions { get; }
    }

    /// <summary>Whether something can still happen, with the moves or the reason.</summary>
    public sealed class Prospect
    {
        internal Prospect(Reader from)
        {
            Answer = (Possibility)from.Int();
            Reason = from.Text();
            Moves = from.Texts();
            Shortest = from.Bool();
            Saved = from.Text();
        }

        public Possibility Answer { get; }
        public string Reason { get; }
        public IReadOnlyList<string> Moves { get; }
        public bool Shortest { get; }
        public string Saved { get; }
    }
}

using System;
using System.Runtime.InteropServices;

namespace Plotwright.Interop
{
    /// <summary>The functions of the C interface. A C bool is a byte here.</summary>
    internal static class Native
    {
        private const string Library = "plotwright";

        // pw_rules.h
        [DllImport(Library)]
        internal static extern RulesHandle pw_rules_load_with(
            IntPtr path, IntPtr settings, IntPtr running, IntPtr error);
        [DllImport(Library)]
        internal static extern void pw_rules_free(IntPtr rules);
        [DllImport(Library)]
        internal static extern int pw_rules_warnings(RulesHandle rules, IntPtr warnings, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_rules_notes(RulesHandle rules, IntPtr notes, IntPtr error);

        // pw_story.h
        [DllImport(Library)]
        internal static extern StoryHandle pw_story_start_with(
            RulesHandle rules, ulong seed, IntPtr conditions, IntPtr error);
        [DllImport(Library)]
        internal static extern StoryHandle pw_story_copy(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern void pw_story_free(IntPtr story);
        [DllImport(Library)]
        internal static extern IntPtr pw_story_save(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern StoryHandle pw_story_resume(RulesHandle rules, IntPtr saved, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_misfits(StoryHandle story, IntPtr misfits, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_story_stage(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_cast(StoryHandle story, IntPtr people, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_facts(StoryHandle story, IntPtr facts, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_query(
            StoryHandle story, IntPtr pattern, IntPtr given, IntPtr matches, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_moves(StoryHandle story, IntPtr moves, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_move_details(StoryHandle story, IntPtr moves, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_event_count(StoryHandle story);
        [DllImport(Library)]
        internal static extern IntPtr pw_story_event(StoryHandle story, int index, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_story_event_details(StoryHandle story, int index, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_sift(
            StoryHandle story, IntPtr pattern, byte underWay, int since, int limit, IntPtr instances, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_forget(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_status(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_apply(StoryHandle story, int move, IntPtr input, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_apply_by_id(StoryHandle story, IntPtr id, IntPtr input, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_step(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_change(StoryHandle story, IntPtr removed, IntPtr added, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_story_bind(
            StoryHandle story, IntPtr condition, IntPtr answer, IntPtr context, IntPtr error);

        // pw_reach.h
        [DllImport(Library)]
        internal static extern IntPtr pw_story_reach(
            StoryHandle story, int kind, IntPtr text, long within, IntPtr budget, IntPtr error);

        // pw_play.h
        [DllImport(Library)]
        internal static extern int pw_rules_have_player(RulesHandle rules, IntPtr error);
        [DllImport(Library)]
        internal static extern PlayHandle pw_play_start(RulesHandle rules, ulong seed, IntPtr error);
        [DllImport(Library)]
        internal static extern PlayHandle pw_play_copy(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern PlayHandle pw_play_resume(IntPtr saved, IntPtr choosers, IntPtr error);
        [DllImport(Library)]
        internal static extern void pw_play_free(IntPtr play);
        [DllImport(Library)]
        internal static extern IntPtr pw_play_save(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_standing(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_step(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_advance(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_pass(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_undo(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_can_undo(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_choose(PlayHandle play, int choice, IntPtr input, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_choices(PlayHandle play, IntPtr choices, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_event_count(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_lines(PlayHandle play, int first, byte xray, IntPtr lines, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_cast(PlayHandle play, IntPtr people, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_sheet(PlayHandle play, IntPtr notes, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_play_hidden_facts(PlayHandle play, IntPtr notes, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_play_finale(PlayHandle play, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_play_phrase(PlayHandle play, IntPtr key, IntPtr blanks, IntPtr error);

        // pw_game.h
        [DllImport(Library)]
        internal static extern GameHandle pw_game_start(RulesHandle rules, ulong seed, int difficulty, IntPtr error);
        [DllImport(Library)]
        internal static extern GameHandle pw_game_resume(IntPtr saved, IntPtr error);
        [DllImport(Library)]
        internal static extern void pw_game_free(IntPtr game);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_save(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_briefing(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_room(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_hint(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_suspects(GameHandle game, IntPtr suspects, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_actions(GameHandle game, IntPtr actions, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_perform(GameHandle game, int action, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_challenge(GameHandle game, int statement, int cited, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_press(GameHandle game, IntPtr person, int cited, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_accuse(GameHandle game, IntPtr person, IntPtr error);

        // pw_case.h
        [DllImport(Library)]
        internal static extern GameHandle pw_game_deal(RulesHandle rules, IntPtr dealing, IntPtr why, IntPtr error);
        [DllImport(Library)]
        internal static extern GameHandle pw_game_from_story(StoryHandle story, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_summary(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_phrase(GameHandle game, IntPtr key, IntPtr blanks, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_wordings(GameHandle game, IntPtr key, IntPtr wordings, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_offers(GameHandle game, IntPtr offers, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_grounds(GameHandle game, IntPtr action, IntPtr statements, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_menu(GameHandle game, IntPtr id, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_route(GameHandle game, IntPtr room, IntPtr actions, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_act(GameHandle game, IntPtr action, int cited, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_accusation_form(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_bring_accusation(
            GameHandle game, IntPtr person, IntPtr motive, IntPtr weapon, IntPtr error);

        // pw_casebook.h
        [DllImport(Library)]
        internal static extern int pw_game_people(GameHandle game, IntPtr people, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_family(GameHandle game, IntPtr ties, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_map(GameHandle game, IntPtr rooms, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_times(GameHandle game, IntPtr times, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_findings(GameHandle game, IntPtr lines, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_finds(GameHandle game, IntPtr items, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_inventory(GameHandle game, IntPtr items, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_notebook(
            GameHandle game, int order, IntPtr person, IntPtr words, IntPtr statements, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_conversation(GameHandle game, IntPtr person, IntPtr answers, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_statement(GameHandle game, int key, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_take_hint(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_hints(GameHandle game, IntPtr hints, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_notes(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_whereabouts(GameHandle game, IntPtr notes, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_set_notes(GameHandle game, IntPtr text, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_note_whereabouts(
            GameHandle game, IntPtr person, int round, IntPtr room, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_set_xray(GameHandle game, byte xray, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_is_over(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_ending(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_truth(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_proof(GameHandle game, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_candour(GameHandle game, int statement, IntPtr error);
        [DllImport(Library)]
        internal static extern double pw_game_stress(GameHandle game, IntPtr person, IntPtr error);

        // pw_laws.h
        [DllImport(Library)]
        internal static extern int pw_game_questions(GameHandle game, IntPtr questions, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_laws(GameHandle game, IntPtr laws, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_known_facts(GameHandle game, IntPtr facts, IntPtr error);
        [DllImport(Library)]
        internal static extern IntPtr pw_game_answer_questions(GameHandle game, IntPtr answers, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_marks(GameHandle game, IntPtr marks, IntPtr error);
        [DllImport(Library)]
        internal static extern int pw_game_chain(GameHandle game, IntPtr steps, IntPtr error);
    }
}

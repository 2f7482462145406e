# The level editor. A `.help` is shown at the foot of the screen while the pointer is on that button.

## The toolbar

editor-back = Back
    .help = Leaves the editor.
editor-open = Open
    .help = Goes to My levels.
editor-save = Save
    .help = Saves the file. A new level goes into My levels.
editor-save-as = Save as
    .help = Saves a copy of the file wherever you choose.
editor-download = Download
    .help = Gives you a copy of the file.
editor-undo = Undo
    .help = Takes back the last change.
editor-redo = Redo
    .help = Makes that change again.
editor-text = Text
    .help = Shows the file as text, to be edited a line at a time.
editor-form = Form
    .help = Shows or hides the level's settings.
editor-play-from = Play from
    .help = Plays from a place that you choose. The key plays from the pointer.
editor-play = Play
    .help = Plays the level from its start. Nothing is recorded.
editor-prove = Prove
    .help = A bot plays the level, to see whether it can be won.
editor-share = Share
    .help = Copies a link that holds the whole level.
editor-choose-start = Choose the place to play from.
editor-control = Ctrl
editor-command = Cmd
editor-control-key = { $control }+{ $key }
editor-control-shift-key = { $control }+Shift+{ $key }
editor-help = { $name }: { $help }
editor-help-with-keys = { $name } ({ $keys }): { $help }
editor-title-unsaved = { $file } (unsaved)

## The painter and the timeline

editor-tool-brush = Brush
    .help = Paints a cell, or drag to paint several.
editor-tool-rectangle = Rectangle
    .help = Drag from corner to corner.
editor-tool-fill = Fill
    .help = Paints all that is joined to a cell and alike.
editor-tool-erase = Erase
    .help = Removes a tile, a thing, or a place of its path.
editor-tool-pick = Pick
    .help = Takes up what is in a cell.
editor-tool-path = Path
    .help = Drag a thing or a place of its path. Press elsewhere to add a place.
editor-tool-resize = Resize
    .help = Drag a side of the map.
editor-tool-pan = Pan
    .help = Drag the view.
# $using is the help of a tool, or the timeline's.
editor-help-for-a-mouse = { $using } The right button pans, and the wheel zooms.
editor-help-for-fingers = { $using } Two fingers pan and zoom.
editor-map-size = { $width } × { $height }
editor-cursor = { $size } · column { $column }, row { $row }
editor-timeline-help = Press an empty place to add an entry, and drag one to move it.
# For two units that have one title, such as "Lantern ghost (role002)".
editor-title-and-name = { $title } ({ $name })
editor-resize-dropped = Resizing dropped { $items }. Undo puts it all back.
editor-dropped-item =
    { $count ->
        [one] { $title }
       *[other] { $count } × { $title }
    }
editor-list = { $first }, { $second }

## The form

editor-won-when = Won when
editor-lost-when = Lost when
editor-add-wall = Add a wall
editor-add-hazard = Add a hazard
editor-add-giant-place = Add a place for the giant
editor-add-won-when = Add: won when
editor-add-lost-when = Add: lost when
# Such as "Waves 3", over the third entry of that list.
editor-entry-heading = { $list } { $number }
editor-level = Back to the level
editor-remove = Remove
editor-default = Default
editor-which = Which
editor-which-help = Counts only this kind of unit or item, of those that the level has.
editor-any-kind = Any
editor-game = Game
editor-game-help = The game that this level is for.
editor-pack-level = Level
editor-pack-level-help = This file is a pack. This is the level of it that is being edited.
editor-on = on
editor-off = off
editor-help-with-range = { $description } From { $minimum } to { $maximum }.
editor-ok = OK
editor-typing = Typing

## The file's text

editor-text-help = Choose a line to edit it.
editor-line = Line { $number }
editor-line-help = A line that is left empty is removed.

## Problems

editor-no-problems = No problems
editor-no-problems-next = No problems. Play it, have the bot prove it, and share it as a link.
editor-problems = Problems
editor-problem-count =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
editor-problem-in-line = Line { $line }: { $problem }
editor-problem-in-file = { $file }, line { $line }: { $problem }
editor-problem-in-level = In level { $id }: { $problem }
editor-edit-line = Edit line
editor-remove-problem = Remove it
editor-mend-first = The level has an error. Choose it in the list to mend it.
editor-mend-other-file = This problem is in another file: { $file }

## The file

editor-no-such-level = { $file } has no level called { $id }
editor-opened-as-copy = { $file } is not UTF-8 text, so this is a copy of it. Retype any letters that show as �.
editor-saved-as = Saved as { $file }
editor-read-again = The file has changed, and was read again
editor-ask-unsaved = This level has changes that are not saved.
editor-ask-overwrite = Something else has changed this file since it was opened.
editor-cancel = Cancel
editor-discard = Discard
editor-save-copy = Save a copy
editor-overwrite = Overwrite

## The bot

editor-bot-playing = The bot is playing…
editor-bot-won = The bot won in { $time }.
editor-bot-no-win = The bot found no way to win.
editor-bot-wins = The bot won { $wins } of { editor-runs }.
editor-bot-wins-so-far = The bot won { $wins } of { editor-runs } so far…
editor-bot-endless = The level is endless. The bot's median score is { $score } in { editor-runs }.
editor-bot-endless-so-far = The level is endless. The bot's median score is { $score } in { editor-runs } so far…
editor-runs =
    { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }

## Playing from the editor

editor-return = Editor
editor-return-caption = Editor ({ $key })
editor-try-again = Try again
editor-trial-won = Won
editor-trial-lost = Lost

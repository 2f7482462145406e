# The level editor. A `.help` is shown at the foot of the screen while the pointer is on that button.

## The toolbar

editor-back = Back
    .help = Back. Esc
editor-open = Open
    .help = Open. Ctrl+O
editor-save = Save
    .help = Save. Ctrl+S
editor-download = Download a copy
    .help = Download a copy.
editor-undo = Undo
    .help = Undo. Ctrl+Z
editor-redo = Redo
    .help = Redo. Ctrl+Y
editor-form = Form
    .help = Form. Tab
editor-level = Level
    .help = Level. Shows the level's own form
editor-play = Play
    .help = Play. F5 plays from the cursor
editor-bot = Bot
    .help = Bot. F6
editor-link = Link
    .help = Link. F7 copies a share link
editor-title-unsaved = { $file } (unsaved)

## The painter and the timeline

editor-tool-brush = Brush
    .help = Click or drag to paint.
editor-tool-rectangle = Rectangle
    .help = Drag from corner to corner.
editor-tool-fill = Fill
    .help = Paints all that is joined to a cell and alike.
editor-tool-erase = Erase
    .help = Removes a tile, a thing, or a place of its path.
editor-tool-pick = Pick
    .help = Takes up what is in a cell.
editor-tool-path = Path
    .help = Drag a thing or a place of its path. Click elsewhere to add a place.
editor-tool-resize = Resize
    .help = Drag a side of the map.
editor-tool-pan = Pan
    .help = Drag the view. The right button and the arrows pan too, and the wheel zooms.
editor-tool-help = { $tool } ({ $key }). { $help }
editor-cursor = { $width } × { $height } · column { $column }, row { $row }
editor-timeline-help = Click to add or choose an entry, drag to move it, and Delete removes it. The wheel zooms, and the arrows pan.

## The form

editor-won-when = Won when
editor-lost-when = Lost when
editor-add-won-when = Add: won when
editor-add-lost-when = Add: lost when
# Such as "Waves 3", over the third entry of that list.
editor-entry-heading = { $list } { $number }
editor-remove = Remove
editor-on = on
editor-off = off
editor-help-with-range = { $description } From { $minimum } to { $maximum }.
editor-type-here = { $field }: type or paste, then Enter
editor-typing = Typing

## Problems

editor-no-problems = No problems
editor-first-problem =
    { $more ->
        [0] Line { $line }: { $problem }
       *[other] Line { $line }: { $problem } (and { $more } more)
    }
editor-mend-first = Mend the problem at the foot of the screen first

## The file

editor-no-such-level = { $file } has no level called { $id }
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
editor-return-caption = Editor (F5)
editor-trial-won = Won. Your Restart key tries again, and F5 goes back.
editor-trial-lost = Lost. Your Restart key tries again, and F5 goes back.

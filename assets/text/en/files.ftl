## Reading and writing. $cause is the system's own account.

file-is-a-folder = { $path } is a folder; name a file in it
file-cannot-read = cannot read { $path }: { $cause }
file-cannot-write = cannot write { $path }: { $cause }
file-not-found = there is no file { $path }
file-not-added = { $path } has not been added
file-storage-refused = the browser's storage is full or not allowed

## Saving a file for the player, and asking for one

file-saved-as = Saved as { $path }
file-not-saved = Could not save: { $cause }
file-downloaded = Look for { $name } in your downloads
file-put-profile-in = No file dialog can open here. Put { $name } in { $folder } first.
file-put-levels-in = No file dialog can open here. Drop files on this window, or put them in { $folder }
file-dialog-is-open = A file dialog is open already. Answer that one first.
file-unreadable = { $name } could not be read
file-folder-empty = The folder { $name } holds no levels or maps
file-folder-too-large = The folder { $name } holds more than the limit of { $limit } files. Choose one inside it.
file-folder-not-made = Could not make { $folder }: { $cause }

## Finding a game or a level

file-no-such-game = there is no game called { $name }; { $suggestion }
# $source is a game or a file.
file-no-such-level-suggesting = { $source } has no level called { $id }; { $suggestion }
file-no-such-level = { $source } has no level called { $id }
file-repeated-id = another level in { $folder } has the id { $id }
    .help = rename one of them

## Opening a file

file-too-large = { $name } is larger than the limit of { $megabytes } MB
file-not-a-level = { $name } is not a level, a map or a replay, so it was not added
file-not-kept = { $name } could not be kept in My levels: { $cause }
file-kept = { $name } is in My levels
file-many-kept = { $count } files are in My levels
file-known = You have this already, as { $name }
file-many-known = You have { $count } of these files already
file-part-kept = { $name } is kept with { $level }
file-many-parts-kept = { $count } files are kept with the levels that need them
file-part-waits = { $name } is kept for the next level that needs it. No level here has changed: to change one, add it again with this.
file-many-parts-wait = { $count } files are kept for the next levels that need them
file-choices-damaged = the roles that were chosen for it, in { $name }, cannot be read: { $cause }
file-no-link = No link was made, as it would not open: { $cause }
file-editor-in-the-way = Save or close this level before opening another
file-reloaded = Reloaded

## Replacing and undoing

file-replace-title = Replace it?
file-replace-level = My levels has a different { $old } already.
file-replace-broken = { $old } in My levels has a problem. Replace it with the { $new } that you have just added?
file-replace-part = { $old } has a different { $part } already.
file-replace-waiting = A different { $old } is being kept for the next level that needs it.
file-replace = Replace
file-replace-all = Replace all { $count }
file-keep-both = Keep both
file-cancel = Cancel
file-replaced = { $name } is replaced. Undo, in My levels, brings back the old one.
file-restored = { $name } is back
file-not-changed = Nothing was changed: { $cause }
file-not-removed = { $path } cannot be deleted
file-changed-since = { $name } has been saved since

## The report on a file

report-counts =
    { $errors ->
        [0] No errors
        [one] { $errors } error
       *[other] { $errors } errors
    } and { $warnings ->
        [0] no warnings
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }
report-import-summary =
    Imported, with { $guessed ->
        [0] no names
        [one] { $guessed } name
       *[other] { $guessed } names
    } guessed at and { $unknown ->
        [0] none
       *[other] { $unknown }
    } not understood
report-missing =
    { $count ->
        [one] A file is missing
       *[other] { $count } files are missing
    }
report-give-roles = If something is missing or wrong in the level, give its name a role.
report-add-missing = Add what it asks for, and it opens.
report-put-missing = Put what it asks for beside it, and it opens.
report-edit-or-add-again = Choose Edit to mend it here, or mend your own file and add it again.
report-add-again = This is a copy. Mend your own file, and add it again.
report-edit-or-save = Choose Edit, or mend the file and save it.
report-save = Mend the file and save it, and this screen follows.
report-needs = It asks for the file { $name }.
report-level = Level { $id }
report-error = Error: { $text }
report-warning = Warning: { $text }
# $excerpt is the file's own text there.
report-place = { $file }, line { $line }, column { $column }:   { $excerpt }
report-unknown-names =
    { $more ->
        [0] Not understood: { $names }
       *[other] Not understood: { $names } and { $more } more
    }
report-edit-a-copy = Edit a copy

## Giving the names in a map their roles

roles-open = Give roles
roles-title = Names and roles
roles-advice = Choose a name to say what it is. A ? marks a guess. Your choice is kept for this map, and holds in its links and replays.
roles-unknown = No role
roles-guessed = { $role }?
roles-question =
    { $count ->
        [one] One thing in the map bears this name. What is it?
       *[other] { $count } things in the map bear this name. What are they?
    }
roles-guess = Guess it

## The device

device-no-sound = No sound device was found, so the arcade is silent
files-folder-has-no-levels = this folder holds no .json or .jsonc levels

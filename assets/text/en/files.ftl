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
file-part-not-kept = { $name } could not be kept: { $cause }
file-part-waits = { $name } is kept for the next map that you add. No map here has changed: to change one, add it again with this.
file-part-kept = { $name } is kept with { $maps }
file-not-kept = { $name } could not be kept in My levels: { $cause }
file-kept = { $name } is in My levels
file-editor-in-the-way = Save or close this level before opening another
file-reloaded = Reloaded

## The device

device-no-sound = No sound device was found, so the arcade is silent
files-folder-has-no-levels = this folder holds no .json or .jsonc levels

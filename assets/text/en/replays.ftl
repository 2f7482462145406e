## A replay that cannot be opened. These follow a file's name and a colon on the command line.

replay-not-one = this is not a replay: it lacks "format": "{ $format }"
replay-not-json = this is not a replay, or it is damaged: { $cause }
replay-truncated = the replay is truncated: the file ends too soon
replay-damaged = the replay is damaged: { $cause }
replay-damaged-encoding = the replay is damaged: it is not UTF-8 text
replay-damaged-players = the replay is damaged: its number of players is not from 1 to { $most }
replay-damaged-inputs = the replay is damaged: its inputs are truncated or altered
replay-damaged-hashes = the replay is damaged: its hashes are truncated or altered
replay-newer-format = the replay's format version { $version } is newer than this game's { $known }; update Pentacade
replay-newer-rules = the replay needs newer rules (revision { $revision }); update Pentacade
replay-too-large = the replay is larger than the limit of { $megabytes } MB
replay-header-too-large = apart from its inputs, the replay is larger than the limit of { $megabytes } MB
replay-too-long = the replay is longer than the limit of { $hours } hours, which its players share
replay-bad-level = the level inside the replay cannot be opened: { $cause }

## A replay that does not play as it was recorded

replay-desync =
    { $ticks ->
        [one] the replay first differs from the rules at tick { $tick } (it still matched { $ticks } tick before): { $cause }
       *[other] the replay first differs from the rules at tick { $tick } (it still matched { $ticks } ticks before): { $cause }
    }
replay-wrong-checksum = the replay has been altered: it plays the same, but its checksum is wrong
replay-wrong-summary = the replay does not end as its summary says: { $cause }
replay-cause-other-revision = it was recorded with revision { $recorded } of the rules, and this game has revision { $current }; open it with the release that recorded it
replay-cause-other-build = its checksum is right, so another build of the game recorded it, or a program altered it
replay-cause-altered = it has been altered

## Share links

link-damaged = this link is damaged or cut short; copy all of it again
link-newer = this link is from a newer Pentacade; update to open it
link-too-large = this link unpacks to more than the limit of { $megabytes } MB
link-is-a-pentathlon = that link holds a Pentathlon result; open it with `play`, or check it with `replay --verify`
# In place of a file's name, in a message about a level.
link-as-a-file = the link
link-copied = The link has been copied
link-copied-without-address = The link has been copied. Add it to the address of the game's page.
# $outcome is a sentence that says where the file went, or why it could not be saved.
link-in-a-file = The clipboard cannot be used here, so the link goes in a file. { $outcome }

## The page's address

link-bad-seed = `seed` must be a whole number

## Where the page may not read the clipboard

paste-box-question = Paste it here
paste-box-accept = OK
paste-box-cancel = Cancel

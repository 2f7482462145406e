## Keeping the profile

profile-not-saved = Progress cannot be saved ({ $cause }). You can still play.
profile-stored-is-newer = Your profile is from a newer Pentacade. It is untouched, and nothing will be saved.
profile-damaged-kept-restored = Your profile was damaged, and is kept as { $name }. The last good copy is in use.
profile-damaged-kept-restarted = Your profile was damaged, and is kept as { $name }. A new one has been started.
profile-damaged-restored = Your profile was damaged, and could not be set aside. The last good copy is in use.
profile-damaged-restarted = Your profile was damaged, and could not be set aside. A new one has been started.
profile-backup-offer = This browser may clear your progress. “Back up” on the menu keeps it in a file.

## Records and unfinished runs

profile-best-time = { $seconds } s
profile-run-finished-elsewhere = That run cannot be continued: it has been finished in another window

## Importing a profile

profile-import-not-one = That file is not a profile. Nothing was changed.
profile-import-damaged = That profile is damaged. Nothing was changed.
profile-import-newer = That profile is from a newer Pentacade. Nothing was changed.
profile-import-not-saved = The profile is in use for now, but could not be saved.
profile-imported-nothing = Profile imported. It had nothing new.
# $gains is a list of the messages below, and of the names of heroes and items.
profile-imported = Profile imported: { $gains }.
profile-gain-records =
    { $count ->
        [one] { $count } level's records
       *[other] { $count } levels' records
    }
profile-gain-events =
    { $count ->
        [one] { $count } Pentathlon event
       *[other] { $count } Pentathlon events
    }
profile-gain-unlocks =
    { $count ->
        [one] { $count } unlock
       *[other] { $count } unlocks
    }
profile-gain-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
profile-gain-trophies =
    { $count ->
        [one] { $count } trophy
       *[other] { $count } trophies
    }
profile-gain-replays =
    { $count ->
        [one] { $count } replay
       *[other] { $count } replays
    }
# Such as "+40 coins in Little Witch".
profile-gain-money = { $change } in { $game }
profile-gain-settings = its settings

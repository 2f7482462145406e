## Playing a campaign

campaign-by = by { $author }
campaign-made-with = Made with Pentacade
campaign-ending = Ending
campaign-next = Next
campaign-skip = Skip
campaign-numbered = { $number }. { $name }
campaign-optional = Optional
campaign-needs-level = Win level { $number } first
campaign-needs-stars =
    { $count ->
        [one] Needs a star
       *[other] Needs { $count } stars
    }
campaign-stars = { $count }/{ $total }
campaign-progress = { $count } of { $total } won
campaign-credit-author = A game by

## Keeping one in My levels

campaign-starter-title = My game
campaign-refused = The campaign was not opened: { $cause }
campaign-replace = My levels has another edition of this campaign. Your progress is kept either way.
campaign-arrival-undone = { $name } is as it was before
campaign-folder-too-large = { $name } is past a campaign's limits of 2,000 files and 24 MB

## The editor

campaign-front = Title screen
campaign-chapter = Chapter
campaign-card = Card
campaign-credit = Credit
campaign-add = Add
campaign-add-level = Level
campaign-add-card-before = Card before it
campaign-add-card-after = Card after it
campaign-add-ending-card = Ending card
campaign-move-up = Move up
campaign-move-down = Move down
campaign-remove = Remove
campaign-field-title = Title
campaign-field-author = Author
campaign-field-describe = Description
campaign-field-cover = Cover
campaign-field-logo = Logo
campaign-field-music = Music
campaign-field-sprites = Replace a sprite
campaign-field-edit-level = Edit level
campaign-field-needs = Opens after
campaign-field-stars = Stars to open
campaign-field-text = Text
campaign-field-picture = Picture
campaign-field-role = Role
campaign-field-name = Name
campaign-yes = Yes
campaign-no = No
campaign-none = None
campaign-needs-previous = The level before
campaign-needs-nothing = Open at the start
campaign-editor-hint = Choose a row, and change it here. Each change is saved at once. Levels, maps, pictures, tunes and winning replays can be dropped on this screen.
campaign-files-added = Added { $paths }
campaign-file-refused = { $name } was not added: { $cause }
campaign-file-unknown = it is not a level, a map, a picture, a tune or a replay
campaign-replay-of-other-level = it is a replay of a level that this campaign does not have
campaign-map-is-edited-elsewhere = { $name } is a map. Change it in Tiled or LDtk.
campaign-not-json = Mend campaign.json in a text editor first.
campaign-mend-first = Mend the campaign's error first.
campaign-zip-is-not-edited = a zip is not edited in place; drop it on the arcade, which keeps a copy in My levels

## Publishing

publish-title = Publish
publish-checking = Checking the campaign…
publish-proving = The bot is playing { $name }…
publish-ready =
    { $count ->
        [one] Its level has been won.
       *[other] All { $count } levels have been won.
    } The zip is a web site: upload it to itch.io as an HTML game, or unzip it on any web host.
publish-save = Save the zip
publish-refused = Not published
publish-more-refusals = … and { $count } more
publish-no-win = no win was found for { $id }; make it easier, or win it yourself and save the replay as { $path }
publish-too-few-stars = the wins that were found earn too few stars to open { $id }; lower its `stars`, or put better replays in the `wins` folder
publish-endless = { $id } is endless, so it has no win to prove
publish-replay-unused = { $path } was not used: { $cause }
publish-replay-does-not-win = it does not win the level as it is now, for one player with no assist and nothing bought
publish-no-player = this build has no web player: { $path } is missing. Use a release package, which has one beside the program. From the source, run `scripts/web --build`, and then `scripts/run publish`, or set PENTACADE_WEB_PLAYER to its dist/web folder
publish-player-of-other-version = the web player is not that of version { $version }. Use the one in this release's package, or run `scripts/web --build` again
publish-player-not-fetched = { $name } could not be fetched. Publishing in the browser needs a connection.

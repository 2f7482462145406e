## The folder or the zip

campaign-has-no-outline = it has no campaign.json
campaign-too-many-files = it has more than the limit of { $limit } files
campaign-too-large = its files are larger than the limit of { $megabytes } MB, unpacked
campaign-zip-too-large = the zip is larger than the limit of { $megabytes } MB
campaign-zip-damaged = the zip cannot be read: { $cause }
campaign-zip-wrong-size = the zip is damaged: { $path } is not of the size that it says
campaign-path-leaves = { $path } leads out of the campaign
    .help = put the file in the campaign's folder, and write its path from there
campaign-link-leaves = { $path } is a link that leads out of the campaign
    .help = copy the file into the campaign's folder
campaign-no-such-file = the campaign has no file { $path }
campaign-file-misspelled = the campaign has no file { $path }
    .help = did you mean `{ $near }`?

## campaign.json

campaign-no-title = a campaign needs a title
campaign-level-count = a campaign has from 1 to { $limit } levels, and this has { $count }
campaign-repeated-id = two levels have the id { $id }
    .help = give one an `id` of its own
campaign-unknown-level = no level has the id { $name }
    .help = { $suggestion }
campaign-all-optional = every level is optional, so nothing leads to the ending
campaign-never-opens = { $id } can never be opened
    .help = its `needs` go round in a circle, or it asks for more `stars` than the levels before it have
campaign-needs-one-level = this file holds { $count } levels
    .help = name one in campaign.json, as in "{ $example }"
campaign-endless-in-the-way = this level is endless, so a player could never get past it
    .help = give it a goal or a `winCondition`; or make it "optional" in campaign.json, and have no level need it
campaign-tileset-missing = the map is drawn with the game's own art, since its image { $name } cannot be had: { $cause }
    .help = put the image in the campaign as a PNG, or give the level "tileset": false
campaign-too-many-tiles = the map uses more than the limit of { $limit } different tiles
    .help = give the level "tileset": false in campaign.json

## Pictures

picture-unknown-format = a picture must be an SVG or a PNG file
picture-damaged = the picture cannot be read: { $cause }
picture-png-cut-short = the PNG file is cut short
picture-too-large = the picture is { $width } × { $height } pixels, past the limit of { $limit } a side
picture-too-many-pixels = with this one, the PNG pictures pass the limit of { $millions } million pixels in all
picture-svg-too-large = the SVG file is larger than the limit of { $megabytes } MB
picture-too-complex = the drawing passes the limit of { $shapes } shapes, or of { $depth } groups deep
    .help = save it as a PNG
picture-too-many-layers = the drawing has more than the limit of { $limit } filters, masks and clips
    .help = save it as a PNG
picture-has-marker = the drawing has markers, such as arrowheads
    .help = turn its strokes into paths, and remove unused definitions, or save it as a PNG
picture-slow-filter = the drawing uses the filter { $name }, which is too slow to draw
    .help = save it as a PNG
picture-holds-bitmap = the drawing has another picture embedded in it, which would not be drawn
    .help = save it as a PNG
picture-refers-outside = the drawing refers to { $target }, which is outside it
    .help = an SVG file must hold all that it shows; or save it as a PNG
picture-has-text = the text in this drawing is not drawn
    .help = turn it into paths: in Inkscape, Path > Object to Path
picture-stretched = the picture is stretched to fit its sprite, which is { $width } × { $height }
    .help = give it the same proportions
picture-in-wrong-folder = no sprite of this name is in this folder
    .help = there is one in art/{ $folder }
picture-misspelled = no sprite, enemy or unit is called { $name }
    .help = did you mean `{ $near }`?
picture-unused = no sprite, enemy or unit is called { $name }
    .help = `pentacade export art/GAME -o DIR` writes a game's sprites, with their names

## Sounds

sound-unknown-format = a sound must be an Ogg Vorbis or a WAV file, or a tune in JSON
sound-not-vorbis = this Ogg file is damaged, or is not Vorbis
    .help = save it as Ogg Vorbis, and not as Opus or FLAC
sound-damaged = the sound cannot be read: { $cause }
sound-empty = the sound is empty
sound-too-long = the sound lasts { $seconds } seconds, past the limit of { $limit }
sound-bad-rate = its sample rate is { $rate } Hz, and must be from { $least } to { $most }
sound-too-many-effects = with this file, the campaign passes the limit of { $limit } effects
sound-tune-unused = this tune is never played
    .help = name it as a `music` in campaign.json, or give it the name of the built-in tune that it replaces
sound-effect-misspelled = no sound is played for { $name }
    .help = did you mean `{ $near }`?
sound-effect-unused = no sound is played for { $name }
    .help = name an effect for its event, as `pentacade export sound/GAME -o DIR` shows; or name a tune as a `music` in campaign.json
sound-no-file = there is no such file
sound-not-a-note = { $name } is not a note
    .help = write one like C4, F#5 or Bb2
sound-not-in-chord = there is no note { $number } in a chord of { $size }
sound-unknown = `{ $key }` has nothing called { $name }
sound-incomplete = a tune needs a tempo, beats in its bars and an arrangement
sound-empty-bar = a bar is empty
sound-uneven-pattern = its { $bars } bars do not fit evenly into { $section }
sound-uneven-bar = { $bar } has { $steps } steps for { $beats } beats
sound-written-too-long = it lasts longer than the limit of { $limit } seconds
sound-too-many-notes = it has more than the limit of { $limit } notes
sound-too-many-voices = it has more than the limit of { $limit } tones sounding at once

### What can be wrong with a level of sword-match. `.help` says what to do.

## The board

sword-match-no-board = the level has no board
    .help = add a `map`, or name one with `mapNo`
sword-match-board-too-wide = the board is wider than the limit of { $limit } cells
    .help = shorten its rows
sword-match-stray-symbol = { $symbol } means nothing on a board
    .help = use `.` for any sword, `1` to `5` for an element, `#` for rock, `_` for no cell, one of `*%~@` for an obstacle, one of `+o^?` for a special sword, or a capital letter from `units`
sword-match-starts-with-match = the board starts with a match here
    .help = change one of these swords
sword-match-no-move = this board can never have a move
    .help = it needs three free sword cells in a line, and a fourth beside one of them

## Units

sword-match-unknown-role = there is no role called { $name }
    .help = { $suggestion }
sword-match-not-a-letter = { $name } cannot stand on the map
    .help = use one letter, A to Z
sword-match-letter-not-named = `{ $letter }` is not named in `units`
    .help = add it, as in "units": {"{"}"{ $letter }": "role001"{"}"}
sword-match-unit-incomplete = { $name } covers { $width } × { $height } cells
    .help = write `{ $letter }` in each of them
# $name is an act or a role.
sword-match-large-unit-moves = only a unit of one cell can move, march or be summoned
    .help = leave out { $name }
sword-match-siege-sends-nothing = no unit ever comes
    .help = raise `rate` or `rateGrowth`

## Winning, and stars

sword-match-too-few-moves =
    { $needed ->
        [one] a win takes { $needed } unsheathing and there are { $moves }, so it cannot be won
       *[other]
            { $moves ->
                [one] a win takes { $needed } unsheathings and there is { $moves }, so it cannot be won
               *[other] a win takes { $needed } unsheathings and there are { $moves }, so it cannot be won
            }
    }
    .help = allow more
sword-match-none-to-spare = a win takes { $needed } of the { $moves } unsheathings, so the star for { $spare } to spare cannot be earned
    .help = allow at least { $enough }

## What a condition can name, as in "Collect 2 × coin"

sword-match-subject-ice = ice
sword-match-subject-chains = chains
sword-match-subject-miasma = miasma
sword-match-subject-urn = urn
sword-match-subject-metal = metal match
sword-match-subject-wood = wood match
sword-match-subject-water = water match
sword-match-subject-fire = fire match
sword-match-subject-earth = earth match
sword-match-subject-cross = cross sword
sword-match-subject-burst = burst sword
sword-match-subject-seeker = seeker sword
sword-match-subject-taiji = taiji sword

### What can be wrong with a level of sword-match. `.help` says what to do.

## The board

sword-match-no-board = the level has no board
    .help = add a `map`, or name one with `mapNo`
sword-match-board-too-wide = the board is wider than the limit of { $limit } cells
    .help = shorten its rows
sword-match-board-too-tall = the board is taller than the limit of { $limit } cells
    .help = take out some rows
sword-match-portal-not-paired =
    { $count ->
        [one] this portal leads nowhere
       *[other] there are { $count } portals of this pair
    }
    .help = a pair is two of `(` and `)`, or two of `[` and `]`
sword-match-puzzle-has-no-move = this puzzle starts with no move
    .help = put two swords of an element in a line, and a third one step from its end
sword-match-two-modes = a level can be only one of a puzzle, a siege and a climb
    .help = keep one of `puzzle`, `siege` and `climb`
sword-match-guide-not-a-swap = the hand cannot show this swap
    .help = give `from` and `to` as two cells of the board that are side by side, or leave out both
sword-match-stray-symbol = { $symbol } means nothing on a board
    .help = use `.` for any sword, `1` to `5` for an element, `#` for rock, `_` for no cell, one of `*%~@` for an obstacle, one of `+o^?` for a special sword, `/` or a backtick for a mirror, `()` or `[]` for portals, `x` for a prism, `$` for a pearl, or a capital letter from `units`
sword-match-starts-with-match = the board starts with a match here
    .help = change one of these swords
sword-match-no-move = this board can never have a move
    .help = it needs three free sword cells in a line, and a fourth beside one of them

## Units

sword-match-unknown-role = there is no role called { $name }
    .help = { $suggestion }
sword-match-role-is-own = this { $name } is a plain imp, and not the built-in one
    .help = add "look": "{ $look }" to change the built-in one, or "look": "imp" to keep your own
sword-match-not-a-letter = { $name } cannot stand on the map
    .help = use one letter, A to Z
sword-match-letter-not-named = `{ $letter }` is not named in `units`
    .help = add it, as in "units": {"{"}"{ $letter }": "role001"{"}"}
sword-match-unit-incomplete = { $name } covers { $width } × { $height } cells
    .help = write `{ $letter }` in each of them
# $name is an act or a role.
sword-match-large-unit-moves = only a unit of one cell can move, march or be summoned
    .help = leave out { $name }
sword-match-only-enemies-march = { $name } is not an enemy, and would not march
    .help = put it on the map instead
sword-match-siege-sends-nothing = no unit ever comes
    .help = raise `rate` or `rateGrowth`

## Climbs, relics and buildings

sword-match-fight-has-no-enemy = this fight has no enemy
    .help = put one on its map: a fight is won when the last one falls
sword-match-floor-size = a floor has from 1 to { $limit } stops
    .help = list them, as in ["fight", "elite"]
sword-match-stop-has-no-maps = this stage has no map for such a stop
    .help = add one to its `fights`, `elites` or `bosses`
sword-match-climb-ends-in-no-fight = the top floor has a stop that is not a fight
    .help = end the climb with ["boss"]
sword-match-power-does-nothing = { $name } does nothing
    .help = give it a `rule`, or both `when` and `does`
sword-match-relic-named-twice = there is already a relic called { $name }
    .help = give each a name of its own
sword-match-unknown-building = there is no building called { $name }
    .help = { $suggestion }
sword-match-relics-need-a-climb = only a climb offers relics
    .help = add a `climb`, or delete `relics`
sword-match-no-plot = { $name } has nowhere to stand
    .help = give the column and row, counting from 0, of a `_` of the map that no other building has

## Winning, and stars

sword-match-goal-out-of-reach =
    { $most ->
        [0] nothing in this level causes { $event }
       *[other] { $event } cannot happen more often than { $most } in this level
    }
    .help = ask for less, or add what causes it
sword-match-no-health = the player has no health to lose
    .help = add `health`, as in "health": 10
sword-match-too-few-moves =
    { $needed ->
        [one] a win takes { $needed } move and there are { $moves }, so it cannot be won
       *[other]
            { $moves ->
                [one] a win takes { $needed } moves and there is { $moves }, so it cannot be won
               *[other] a win takes { $needed } moves and there are { $moves }, so it cannot be won
            }
    }
    .help = allow more
sword-match-none-to-spare = a win takes { $needed } of the { $moves } moves, so the star for { $spare } to spare cannot be earned
    .help = allow at least { $enough }

## What a condition can name, as in "Collect 2 × coin"

sword-match-subject-ice = ice
sword-match-subject-chains = chains
sword-match-subject-miasma = miasma
sword-match-subject-urn = urn
sword-match-subject-pearl = pearl
sword-match-subject-metal = metal match
sword-match-subject-wood = wood match
sword-match-subject-water = water match
sword-match-subject-fire = fire match
sword-match-subject-earth = earth match
sword-match-subject-cross = cross sword
sword-match-subject-burst = burst sword
sword-match-subject-seeker = seeker sword
sword-match-subject-taiji = taiji sword

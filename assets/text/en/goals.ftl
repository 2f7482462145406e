# The words for a level's goals. Each event that a condition can count has:
#   its value, the task: what to do $count times
#   .named, the task when it is about one kind of unit or item, $name (if the event can be)
#   .limit, how much of it loses the level, as it stands in `goal-limits`
#   .label, a heading for its count on the HUD

## A level's goals, on one line

goal-list = { $first } · { $second }
goal-endless = Score as much as you can
goal-limits = Limit: { $limits }
goal-limits-any = { $first } or { $second }
goal-limits-all = { $first } and { $second }
goal-named-limit =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
# CAPITALIZE puts the first letter in upper case.
goal-named-label = { CAPITALIZE($name) }

## Every game

goal-second =
    { $count ->
        [one] Last a second
       *[other] Last { $count } seconds
    }
    .limit =
        { $count ->
            [one] a second
           *[other] { $count } seconds
        }
    .label = Seconds
goal-score =
    { $count ->
        [one] Score a point
       *[other] Score { $count } points
    }
    .limit =
        { $count ->
            [one] a point
           *[other] { $count } points
        }
    .label = Points
goal-player-die =
    { $count ->
        [one] Lose a life
       *[other] Lose { $count } lives
    }
    .limit =
        { $count ->
            [one] a life
           *[other] { $count } lives
        }
    .label = Lives

## Survivor

goal-survivor-spawn =
    { $count ->
        [one] Face an enemy
       *[other] Face { $count } enemies
    }
    .named =
        { $count ->
            [one] Face { $name }
           *[other] Face { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    .label = Enemies
goal-survivor-unit-die =
    { $count ->
        [one] Defeat an enemy
       *[other] Defeat { $count } enemies
    }
    .named =
        { $count ->
            [one] Defeat { $name }
           *[other] Defeat { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    .label = Enemies
goal-survivor-gain-exp =
    { $count ->
        [one] Gain experience
       *[other] Gain { $count } experience
    }
    .limit =
        { $count ->
            [one] experience
           *[other] { $count } experience
        }
    .label = Experience
goal-survivor-level-up =
    { $count ->
        [one] Gain a level
       *[other] Gain { $count } levels
    }
    .limit =
        { $count ->
            [one] a level
           *[other] { $count } levels
        }
    .label = Levels
goal-survivor-upgrade-picked =
    { $count ->
        [one] Pick an upgrade
       *[other] Pick { $count } upgrades
    }
    .named =
        { $count ->
            [one] Pick { $name }
           *[other] Pick { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an upgrade
           *[other] { $count } upgrades
        }
    .label = Upgrades
goal-survivor-evolve =
    { $count ->
        [one] Evolve a weapon
       *[other] Evolve { $count } weapons
    }
    .named =
        { $count ->
            [one] Evolve { $name }
           *[other] Evolve { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a weapon
           *[other] { $count } weapons
        }
    .label = Weapons
goal-survivor-collect =
    { $count ->
        [one] Collect a drop
       *[other] Collect { $count } drops
    }
    .named =
        { $count ->
            [one] Collect { $name }
           *[other] Collect { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a drop
           *[other] { $count } drops
        }
    .label = Drops
goal-survivor-hurt =
    { $count ->
        [one] Take a hit
       *[other] Take { $count } hits
    }
    .limit =
        { $count ->
            [one] a hit
           *[other] { $count } hits
        }
    .label = Hits

## Platformer

goal-platformer-jump =
    { $count ->
        [one] Make a jump
       *[other] Make { $count } jumps
    }
    .limit =
        { $count ->
            [one] a jump
           *[other] { $count } jumps
        }
    .label = Jumps
goal-platformer-collect =
    { $count ->
        [one] Collect a fruit
       *[other] Collect { $count } fruit
    }
    .named =
        { $count ->
            [one] Collect { $name }
           *[other] Collect { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a fruit
           *[other] { $count } fruit
        }
    .label = Fruit
goal-platformer-checkpoint =
    { $count ->
        [one] Reach a checkpoint
       *[other] Reach { $count } checkpoints
    }
    .limit =
        { $count ->
            [one] a checkpoint
           *[other] { $count } checkpoints
        }
    .label = Checkpoints
goal-platformer-reach-goal =
    { $count ->
        [one] Reach the goal
       *[other] Reach { $count } goals
    }
    .limit =
        { $count ->
            [one] the goal
           *[other] { $count } goals
        }
    .label = Goals
goal-platformer-unit-die =
    { $count ->
        [one] Defeat an enemy
       *[other] Defeat { $count } enemies
    }
    .named =
        { $count ->
            [one] Defeat { $name }
           *[other] Defeat { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    .label = Enemies
goal-platformer-key =
    { $count ->
        [one] Find a key
       *[other] Find { $count } keys
    }
    .named =
        { $count ->
            [one] Find { $name }
           *[other] Find { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a key
           *[other] { $count } keys
        }
    .label = Keys
goal-platformer-dash =
    { $count ->
        [one] Make a dash
       *[other] Make { $count } dashes
    }
    .limit =
        { $count ->
            [one] a dash
           *[other] { $count } dashes
        }
    .label = Dashes
goal-platformer-secret =
    { $count ->
        [one] Find a secret
       *[other] Find { $count } secrets
    }
    .named =
        { $count ->
            [one] Find the { $name }
           *[other] Find { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a secret
           *[other] { $count } secrets
        }
    .label = Secrets

## Flappy

goal-flappy-flap =
    { $count ->
        [one] Flap once
       *[other] Flap { $count } times
    }
    .limit =
        { $count ->
            [one] once
           *[other] { $count } times
        }
    .label = Times
goal-flappy-pipe-passed =
    { $count ->
        [one] Pass a pipe
       *[other] Pass { $count } pipes
    }
    .limit =
        { $count ->
            [one] a pipe
           *[other] { $count } pipes
        }
    .label = Pipes
goal-flappy-collect =
    { $count ->
        [one] Collect a coin
       *[other] Collect { $count } coins
    }
    .named =
        { $count ->
            [one] Collect { $name }
           *[other] Collect { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a coin
           *[other] { $count } coins
        }
    .label = Coins

## Neon shooter

goal-neon-shooter-spawn =
    { $count ->
        [one] Meet an enemy
       *[other] Meet { $count } enemies
    }
    .named =
        { $count ->
            [one] Meet { $name }
           *[other] Meet { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    .label = Enemies
goal-neon-shooter-unit-die =
    { $count ->
        [one] Destroy an enemy
       *[other] Destroy { $count } enemies
    }
    .named =
        { $count ->
            [one] Destroy { $name }
           *[other] Destroy { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    .label = Enemies
goal-neon-shooter-bomb =
    { $count ->
        [one] Set off a bomb
       *[other] Set off { $count } bombs
    }
    .limit =
        { $count ->
            [one] a bomb
           *[other] { $count } bombs
        }
    .label = Bombs
goal-neon-shooter-extra-life =
    { $count ->
        [one] Earn an extra life
       *[other] Earn { $count } extra lives
    }
    .limit =
        { $count ->
            [one] an extra life
           *[other] { $count } extra lives
        }
    .label = Extra lives
goal-neon-shooter-collect =
    { $count ->
        [one] Collect a pickup
       *[other] Collect { $count } pickups
    }
    .named =
        { $count ->
            [one] Collect { $name }
           *[other] Collect { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a pickup
           *[other] { $count } pickups
        }
    .label = Pickups
goal-neon-shooter-wave-cleared =
    { $count ->
        [one] Clear a wave
       *[other] Clear { $count } waves
    }
    .limit =
        { $count ->
            [one] a wave
           *[other] { $count } waves
        }
    .label = Waves

## Sword-match

goal-sword-match-chu-qiao =
    { $count ->
        [one] Make a move
       *[other] Make { $count } moves
    }
    .limit =
        { $count ->
            [one] a move
           *[other] { $count } moves
        }
    .label = Moves
goal-sword-match-unit-die =
    { $count ->
        [one] Defeat a spirit
       *[other] Defeat { $count } spirits
    }
    .named =
        { $count ->
            [one] Defeat { $name }
           *[other] Defeat { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a spirit
           *[other] { $count } spirits
        }
    .label = Spirits
goal-sword-match-match =
    { $count ->
        [one] Make a match
       *[other] Make { $count } matches
    }
    .named =
        { $count ->
            [one] Make { $name }
           *[other] Make { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a match
           *[other] { $count } matches
        }
    .label = Matches
goal-sword-match-forge =
    { $count ->
        [one] Forge a special sword
       *[other] Forge { $count } special swords
    }
    .named =
        { $count ->
            [one] Forge { $name }
           *[other] Forge { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a special sword
           *[other] { $count } special swords
        }
    .label = Special swords
goal-sword-match-pair =
    { $count ->
        [one] Swap a special pair
       *[other] Swap { $count } special pairs
    }
    .limit =
        { $count ->
            [one] a special pair
           *[other] { $count } special pairs
        }
    .label = Special pairs
goal-sword-match-clear =
    { $count ->
        [one] Clear an obstacle
       *[other] Clear { $count } obstacles
    }
    .named =
        { $count ->
            [one] Clear { $name }
           *[other] Clear { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] an obstacle
           *[other] { $count } obstacles
        }
    .label = Obstacles
goal-sword-match-bend =
    { $count ->
        [one] Bend a flight
       *[other] Bend { $count } flights
    }
    .limit =
        { $count ->
            [one] a bend
           *[other] { $count } bends
        }
    .label = Bends
goal-sword-match-parry =
    { $count ->
        [one] Parry an act
       *[other] Parry { $count } times
    }
    .limit =
        { $count ->
            [one] a parry
           *[other] { $count } parries
        }
    .label = Parries
goal-sword-match-unseal =
    { $count ->
        [one] Break a seal
       *[other] Break { $count } seals
    }
    .named =
        { $count ->
            [one] Break the { $name }
           *[other] Break { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a broken seal
           *[other] { $count } broken seals
        }
    .label = Seals
goal-sword-match-arrive =
    { $count ->
        [one] Escort a friend across
       *[other] Escort { $count } friends across
    }
    .named =
        { $count ->
            [one] Escort the { $name } across
           *[other] Escort { $count } × { $name } across
        }
    .limit =
        { $count ->
            [one] an arrival
           *[other] { $count } arrivals
        }
    .label = Friends across
goal-sword-match-deliver =
    { $count ->
        [one] Bring down a pearl
       *[other] Bring down { $count } pearls
    }
    .named =
        { $count ->
            [one] Bring down a { $name }
           *[other] Bring down { $count } × { $name }
        }
    .limit =
        { $count ->
            [one] a pearl
           *[other] { $count } pearls
        }
    .label = Pearls
goal-sword-match-survive =
    { $count ->
        [one] Survive a move
       *[other] Survive { $count } moves
    }
    .limit =
        { $count ->
            [one] a move survived
           *[other] { $count } moves survived
        }
    .label = Moves survived
goal-sword-match-wave =
    { $count ->
        [one] Hold out for a wave
       *[other] Hold out for { $count } waves
    }
    .limit =
        { $count ->
            [one] a wave
           *[other] { $count } waves
        }
    .label = Waves
goal-sword-match-fight-won =
    { $count ->
        [one] Win a fight
       *[other] Win { $count } fights
    }
    .limit =
        { $count ->
            [one] a fight
           *[other] { $count } fights
        }
    .label = Fights won
goal-sword-match-summit =
    { $count ->
        [one] Reach the summit
       *[other] Reach the summit { $count } times
    }
    .limit =
        { $count ->
            [one] the summit
           *[other] { $count } summits
        }
    .label = Summit

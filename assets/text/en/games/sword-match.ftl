sword-match-title = Spirit Sword

## HUD

sword-match-hud-goals = Goals
sword-match-hud-hold-gate = Keep the spirits from the gate
sword-match-hud-endless = Score as much as you can
sword-match-hud-moves-left = Moves left
sword-match-hud-moves-made = Moves made
sword-match-hud-score = Score
sword-match-hud-health = Health
sword-match-hud-gate = Gate
sword-match-hud-wave = Wave { $wave }
sword-match-hud-lull = Wave { $wave } has all come
sword-match-hud-relics = Relics
sword-match-hud-no-relics = Defeat every spirit to earn one
sword-match-hud-floor = Floor { $floor } of { $floors }
sword-match-hud-fury =
    { $moves ->
        [one] Strikes harden after this move
       *[other] Strikes harden in { $moves } moves
    }
sword-match-hud-charge = Next move +{ $damage }
sword-match-hud-stuck = No move is left
sword-match-tier = Tier

## Between the fights of a climb

sword-match-choose-relic = Choose a relic
sword-match-choose-path = Choose your way up
sword-match-choose-rest = A place to rest
sword-match-choose-shop = The pedlar
sword-match-offer-mend = Herb tea
sword-match-offer-mend-amount = Gives back { $amount } health.
sword-match-offer-train = Practise
sword-match-offer-train-amount = Adds { $amount } to your full health, for the rest of the climb.
sword-match-offer-leave = Walk on
sword-match-list = { $first }, { $second }
sword-match-note-fight = Fight
    .describe = Pays a relic and coins.
sword-match-note-elite = Elite fight
    .describe = Pays two relics and double coins.
sword-match-note-boss = Boss
    .describe = Beating it gives back health.
sword-match-note-rest = Rest
    .describe = Get back health, or add to your full health.
sword-match-note-shop = Pedlar
    .describe = Sells relics and herb tea for coins.

## Over the board

sword-match-cascade = Cascade ×{ $count }
sword-match-blocked = Blocked
sword-match-parried = Parried
sword-match-guarded = Guarded
sword-match-friend-hit = Ouch!
sword-match-safe = Safe!
sword-match-new-deal = No moves: a new deal
# On a spirit that the aimed move would defeat.
sword-match-aim-kill = Kill
sword-match-aim-break = Break

## Notes on what is under the cursor

sword-match-note-fire-talisman = Fire talisman
    .describe = Choose a cell to burn, with its neighbours.
sword-match-note-wind-fan = Wind fan
    .describe = Press the board to deal the swords again.
sword-match-note-incense = Incense
    .describe = Choose a sword to turn into a taiji.
sword-match-note-ice = Ice
    .describe = Send swords through it to thaw it.
sword-match-note-chains = Chains
    .describe = This sword cannot move. Match it where it is.
sword-match-note-miasma = Miasma
    .describe = It spreads unless swords fly through some.
sword-match-note-urn = Urn
    .describe = It stops swords, and breaks at the second hit.
sword-match-note-cross-sword = Cross sword
    .describe = Match it to cut its row and column.
sword-match-note-burst-sword = Burst sword
    .describe = Match it to cut all within two steps.
sword-match-note-seeker-sword = Seeker sword
    .describe = Match it to strike the weakest spirit.
sword-match-note-taiji = Taiji
    .describe = Swap it with any sword to strike every spirit with that element.
sword-match-note-rock = Rock
    .describe = It stops flying swords.
sword-match-note-mirror = Mirror
    .describe = It turns flying swords by a right angle.
sword-match-note-portal = Portal
    .describe = Swords that fly in come out of its twin, going the same way.
sword-match-note-prism = Prism
    .describe = It splits flying swords three ways: on, left and right.
sword-match-note-pearl = Pearl
    .describe = Match below it to bring it down to its dish. Clear what stands at the bottom.
sword-match-note-metal = Metal sword
    .describe = Double damage to wood spirits, which wear its badge.
sword-match-note-wood = Wood sword
    .describe = Double damage to earth spirits, which wear its badge.
sword-match-note-water = Water sword
    .describe = Double damage to fire spirits, which wear its badge.
sword-match-note-fire = Fire sword
    .describe = Double damage to metal spirits, which wear its badge.
sword-match-note-earth = Earth sword
    .describe = Double damage to water spirits, which wear its badge.
sword-match-note-mark = Marked by { $spirit }
    .describe = It acts here after this move, unless you match this cell or send swords through it.
sword-match-note-strike = Strike by { $spirit }
    .describe = You lose { $damage } health after this move, unless you match this cell or send swords through it.
sword-match-note-two-crosses = Two crosses
    .describe = Cuts eight ways, twice as hard.
sword-match-note-cross-and-burst = Cross and burst
    .describe = Cuts three rows and three columns.
sword-match-note-two-bursts = Two bursts
    .describe = Cuts all within four steps, twice as hard.
sword-match-note-two-seekers = Two seekers
    .describe = Three seekers fly out.
sword-match-note-seeker-and-special = Seeker with a load
    .describe = Carries the other sword to the weakest spirit, and sets it off there.
sword-match-note-taiji-and-special = Taiji and special
    .describe = Every sword of that element becomes the special, and goes off.
sword-match-note-two-taiji = Two taiji
    .describe = Cuts the whole board, twice as hard.
sword-match-note-moves = Moves
    .describe = Each swap that matches is one. Cascades and boosters are free.
sword-match-note-health = Health
    .describe = Each red mark that is left after your move costs health. Send swords through it to parry.
sword-match-note-gate = Gate
    .describe = Spirits step down after each move. One that steps off the board strikes the gate.
sword-match-how-to-escort = A friend walks a step after each move. Clear the road ahead from the side, and do not hit them.
sword-match-how-to-forge = Four in a row forge a cross, an L or a T a burst, a square a seeker, and five a taiji.
sword-match-how-to-pair = Swap two special swords with each other.
sword-match-note-double-damage = Double damage
    .describe = A spirit's badge shows what overcomes it.

## The note on a spirit: each sentence that is true of it

sword-match-spirit-weak-to-metal = Double damage from metal.
sword-match-spirit-weak-to-wood = Double damage from wood.
sword-match-spirit-weak-to-water = Double damage from water.
sword-match-spirit-weak-to-fire = Double damage from fire.
sword-match-spirit-weak-to-earth = Double damage from earth.
sword-match-spirit-armour = Armour takes { $armour } off each hit.
sword-match-spirit-shield = Shielded on one side.
sword-match-spirit-friend =
    { $hits ->
        [one] A friend: one hit loses the level. Cascades pass by.
       *[other] A friend: { $hits } hits lose the level. Cascades pass by.
    }
sword-match-spirit-seal = Only swords of the element on it can break it.
sword-match-spirit-warded = Nothing harms it while a seal stands.
sword-match-spirit-burning = Burns for { $damage }.
sword-match-spirit-plain = Match along its row or column to hit it.
sword-match-threat-heal =
    { $moves ->
        [1] Heals all by { $power } after this move.
       *[other] Heals all by { $power } in { $moves } moves.
    }
sword-match-threat-summon =
    { $moves ->
        [1] Calls a { $spirit } after this move.
       *[other] Calls a { $spirit } in { $moves } moves.
    }
sword-match-threat-walk = Walks on while the road is clear.
sword-match-threat-strike =
    { $moves ->
        [1] Strikes you after this move.
       *[other] Strikes you in { $moves } moves.
    }
sword-match-threat-move =
    { $moves ->
        [1] Moves after this move.
       *[other] Moves in { $moves } moves.
    }
sword-match-threat-freeze =
    { $moves ->
        [1] Freezes swords after this move.
       *[other] Freezes swords in { $moves } moves.
    }
sword-match-threat-chain =
    { $moves ->
        [1] Chains swords after this move.
       *[other] Chains swords in { $moves } moves.
    }
sword-match-threat-miasma =
    { $moves ->
        [1] Breathes miasma after this move.
       *[other] Breathes miasma in { $moves } moves.
    }
sword-match-threat-turn =
    { $moves ->
        [1] Turns its shield after this move.
       *[other] Turns its shield in { $moves } moves.
    }
sword-match-threat-shift =
    { $moves ->
        [1] Changes element after this move.
       *[other] Changes element in { $moves } moves.
    }

## Shop

sword-match-shop-talisman = Fire talisman
    .describe = 8 damage to a cell and those around
sword-match-shop-fan = Wind fan
    .describe = Deals the swords again
sword-match-shop-incense = Incense
    .describe = Turns a sword into a taiji

## The home

sword-match-home = Mountain home
    .describe = Your buildings fight beside you in Hold the gate. Each rank does more, sooner.
sword-match-home-tower = Sword tower
    .describe = Shoots the spirit nearest the gate
sword-match-home-gatehouse = Gatehouse
    .describe = Each rank lets the gate stand two more blows
sword-match-home-forge = Smithy
    .describe = Forges special swords on the board
sword-match-home-garden = Herb garden
    .describe = Mends the gate as spirits fall
sword-match-home-belfry = Great bell
    .describe = Stops every spirit for a move
sword-match-home-kiln = Dragon kiln
    .describe = Lobs fire at the spirit nearest the gate

## Chapters of the journey

sword-match-chapter-grove = Bamboo Grove
sword-match-chapter-river = Frozen River
sword-match-chapter-forge = Ember Forge
sword-match-chapter-summit = Cloud Summit
sword-match-chapter-lake = Mirror Lake
sword-match-chapter-stars = Star Palace
sword-match-mode-climb = Climb

## Trophies

sword-match-trophy-first-blood = First ink
    .describe = Defeat a spirit
sword-match-trophy-fox = Outfoxed
    .describe = Defeat a fox spirit
sword-match-trophy-fire = Forge master
    .describe = Make ten fire matches in one battle
sword-match-trophy-storm = Rain of blades
    .describe = Make 45 matches in one battle
sword-match-trophy-victor = The pass is clear
    .describe = Win a battle
sword-match-trophy-economy = No wasted stroke
    .describe = Win Classic in 12 moves or fewer
sword-match-trophy-taiji = Five as one
    .describe = Forge a taiji
sword-match-trophy-pairs = Twin blades
    .describe = Swap three pairs of special swords in one battle
sword-match-trophy-gate = Gatekeeper
    .describe = Hold the gate for 40 moves
sword-match-trophy-dragon = Above the clouds
    .describe = Defeat the Golden Dragon
sword-match-trophy-climb = Thin air
    .describe = Reach the top of the climb
sword-match-trophy-mirrors = Round the corner
    .describe = Bend 15 flights in one battle
sword-match-trophy-parries = Turned aside
    .describe = Parry 12 times in one battle

## A team

sword-match-team-rule = Take turns on one board, toward the same goals.
    .duel = Take turns on one board. Each move scores for whoever made it, and the highest score wins.

sword-match-title = Spirit Sword

## HUD

sword-match-hud-goals = Goals
sword-match-hud-hold-gate = Let no spirit reach the gate
sword-match-hud-endless = Score as much as you can
sword-match-hud-moves-left = Moves left
sword-match-hud-moves-made = Moves made
sword-match-hud-score = Score

## Over the board

sword-match-cascade = Cascade ×{ $count }
sword-match-blocked = Blocked
sword-match-new-deal = No moves: a new deal
# On a spirit that the aimed move would defeat.
sword-match-aim-kill = Kill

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
    .describe = Burns a cell and its neighbours for 8
sword-match-shop-fan = Wind fan
    .describe = Deals the swords again
sword-match-shop-incense = Incense
    .describe = Turns a sword into a taiji

## Chapters of the journey

sword-match-chapter-grove = Bamboo Grove
sword-match-chapter-river = Frozen River
sword-match-chapter-forge = Ember Forge
sword-match-chapter-summit = Cloud Summit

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
    .describe = Win Classic in 12 unsheathings or fewer
sword-match-trophy-taiji = Five as one
    .describe = Forge a taiji
sword-match-trophy-pairs = Twin blades
    .describe = Swap three pairs of special swords in one battle
sword-match-trophy-gate = Gatekeeper
    .describe = Hold the gate for 40 unsheathings
sword-match-trophy-dragon = Above the clouds
    .describe = Defeat the Golden Dragon

survivor-title = Little Witch

## HUD

survivor-hud-level = Level { $level }
survivor-hud-boss = Beware { $name }!
survivor-hud-boss-bar = { CAPITALIZE($name) }
survivor-hud-curse = Curse { $tier }
survivor-curse = Curse

## The land

survivor-hazard-mire = The mires are swelling!
survivor-hazard-gale = A gale! Shelter behind the ice
survivor-hazard-eruption = The ground is cracking!
survivor-hazard-vortex = Fly clear of the vortex!
survivor-hazard-fog = The fog is surging!
survivor-hazard-hands = Keep ahead of the hands!
survivor-site-shrine = Heals, and calls in every gem
survivor-site-stay = Stay in the ring

## Level-ups and chests

survivor-offer-level-up = Level up!
survivor-offer-choose = Choose one
survivor-offer-choose-to-banish = Choose one to remove from this run
survivor-offer-reroll = Reroll ×{ $uses }
survivor-offer-skip = Skip ×{ $uses }
survivor-offer-banish = Banish ×{ $uses }
survivor-chest-evolved = Evolved!
survivor-chest-treasure = Treasure!

## Cards

survivor-card-new = New!
survivor-card-level = Level { $level }
survivor-card-evolves-with =
    Evolves with
    { $passive }
# On a passive's card: it makes this weapon evolve.
survivor-card-evolves =
    Evolves
    { $weapon }
# Such as "Cast rate +8%".
survivor-card-change = { $stat } { $change }
survivor-card-recharges = Recharges in { $seconds } s
survivor-card-no-effect = No effect for now
survivor-card-pie = Warm pie
survivor-card-heals = Heals { $percent }%
survivor-card-purse = Purse
survivor-card-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }

## A change in a stat. $amount has its sign.

survivor-change-seconds = { $amount } s
survivor-change-percent = { $amount }%
survivor-change-per-second = { $amount }/s

## Stats

survivor-stat-level = Level
# How many enemies she has defeated.
survivor-stat-defeated = Defeated
survivor-stat-amount = Amount
survivor-stat-damage = Damage
survivor-stat-cooldown = Cooldown
survivor-stat-size = Size
survivor-stat-reach = Reach
survivor-stat-speed = Speed
survivor-stat-duration = Duration
survivor-stat-enemies-hit = Enemies hit
survivor-stat-knockback = Knockback
survivor-stat-slowing = Slowing
survivor-stat-healing = Healing
survivor-stat-flight-speed = Flight speed
survivor-stat-cast-rate = Cast rate
survivor-stat-spell-size = Spell size
survivor-stat-health = Health
survivor-stat-armour = Armour
survivor-stat-hits-blocked = Hits blocked
survivor-stat-gem-pull = Gem pull
survivor-stat-experience = Experience
survivor-stat-coins = Coins

## The tables on the pause and results screens

survivor-table-witch = The witch
survivor-table-weapons = Weapons
survivor-table-damage = Damage
# $amount is how many things a cast makes, or 0 for a weapon that has no such number.
survivor-weapon-damage =
    { $amount ->
        [0] { $damage } every { $seconds } s
       *[other] { $amount } × { $damage } every { $seconds } s
    }
survivor-weapon-damage-per-second =
    { $amount ->
        [0] { $damage }/s every { $seconds } s
       *[other] { $amount } × { $damage }/s every { $seconds } s
    }

## Shop

survivor-shop-witches = Witches
survivor-shop-hazel = Hazel
    .describe = Starts with Magic bullet
survivor-shop-ivy = Ivy
    .describe = Frost ring. +10% size, and 1 armour
survivor-shop-ember = Ember
    .describe = Meteor. +15% damage and cast rate, −20% health
survivor-shop-wren = Wren
    .describe = Moonbeam. Casts twice as often while she hovers still, with −15% damage
survivor-shop-sable = Sable
    .describe = Black cat. Always losing health, she drinks it from kills close by
survivor-shop-zephyr = Zephyr
    .describe = Pine needles. Flying straight, she speeds up and rams the horde
survivor-shop-might = Sharp wand
    .describe = +5% damage
survivor-shop-vigour = Hearty stew
    .describe = +10% health
survivor-shop-armour = Warm lining
    .describe = Hits do 1 less damage
survivor-shop-mending = Herb tea
    .describe = Heals 0.1 a second
survivor-shop-haste = Practice
    .describe = Casts 4% faster
survivor-shop-reach = Long sleeves
    .describe = Spells are 5% larger
survivor-shop-flight = Broom polish
    .describe = Flies 5% faster
survivor-shop-study = Night school
    .describe = +5% experience, +15% pull
survivor-shop-thrift = Deep purse
    .describe = +15% coins
survivor-shop-luck = Loaded dice
    .describe = One more reroll

## Trophies

survivor-trophy-first-night = First night
    .describe = Defeat 100 enemies in one run
survivor-trophy-quick-study = Quick study
    .describe = Gain 12 levels in one run
survivor-trophy-barrage = Barrage
    .describe = Take Magic bullet five times in one run
survivor-trophy-apothecary = Apothecary
    .describe = Drink five potions in one run
survivor-trophy-regicide = Regicide
    .describe = Defeat the Owl King
survivor-trophy-untouched = Not a scratch
    .describe = Win without being hurt
survivor-trophy-transformed = Transformed
    .describe = Evolve a weapon
survivor-trophy-archmage = Archmage
    .describe = Evolve four weapons in one run
survivor-trophy-reaper = Ten thousand
    .describe = Defeat 10,000 enemies in one run
survivor-trophy-dawn = Dawn at last
    .describe = Win in the Ember Citadel

## A team

survivor-team-rule = Share one screen and one experience bar, and take cards in turn. Stay by a fallen friend to revive her.
    .duel = Keep each other alive. Whoever defeats the most enemies wins.
survivor-offer-seat-chooses = { $player }, choose a card
survivor-hud-fallen = Revive me!

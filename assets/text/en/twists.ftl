# The twists of the Pentathlon's events. Each `.describe` is the hint of its level.

## Little Witch

twist-glass-witch = Glass witch
    .describe = Double damage, and far less health. Every kill scores.
twist-small-pockets = Small pockets
    .describe = Room for only three weapons and three passives. Every kill scores.
twist-big-magic = Big magic
    .describe = Every spell is far larger, and a little slower. Every kill scores.
twist-quick-study = Quick study
    .describe = You level up twice as fast, but the horde toughens faster too. Every kill scores.
twist-gem-magnet = Gem magnet
    .describe = Gems fly to you from all over the sky, so go where the fight is. Every kill scores.
twist-tailwind = Tailwind
    .describe = You fly and cast half as fast again, with weaker spells. Every kill scores.
twist-second-thoughts = Second thoughts
    .describe = Twelve rerolls, so you can have just the build you want. Every kill scores.

## Orchard Hop

twist-moon-boots = Moon boots
    .describe = Jumps are high and slow. Fruit scores, and so does speed.
twist-second-wind = Second wind
    .describe = You can jump again in the air. Fruit scores, and so does speed.
twist-dash-day = Dash day
    .describe = You can dash, once each landing. Fruit scores, and so does speed.
twist-boar-behind = Boar behind
    .describe = A boar is on your heels. Fruit scores, and so does speed.
twist-sugar-rush = Sugar rush
    .describe = You run a quarter faster. Fruit scores, and so does speed.
twist-buttered-feet = Buttered feet
    .describe = You are slow to start and slower to stop. Fruit scores, and so does speed.
twist-five-lives = Five lives
    .describe = The fifth fall ends the event. Fruit scores, and so does speed.

## Flappy Bird

twist-featherweight = Featherweight
    .describe = The bird floats. One life, and every pair of pipes scores.
twist-heavy-lunch = Heavy lunch
    .describe = The bird drops like a stone, and flaps hard. One life, and every pair scores.
twist-express = Express
    .describe = The pipes come fast, and far apart. One life, and every pair scores.
twist-restless-pipes = Restless pipes
    .describe = Pipes move and close almost from the start. One life, and every pair scores.
twist-gale = Gale
    .describe = The wind gets up early. One life, and every pair scores.
twist-topsy-turvy = Topsy-turvy
    .describe = Gravity soon starts to flip. One life, and every pair scores.
twist-long-way-down = Steep town
    .describe = Each gap can be far above or below the last. One life, and every pair scores.

## NeonShooter

twist-tight-quarters = Tight quarters
    .describe = A small arena. Score all you can; a death costs only your multiplier.
twist-open-space = Open space
    .describe = A huge arena, and more in it. Score all you can; a death costs only your multiplier.
twist-snake-pit = Snake pit
    .describe = Snakes from the start: aim for their heads. A death costs only your multiplier.
twist-gravity-wells = Gravity wells
    .describe = Black holes open everywhere. A death costs only your multiplier.
twist-zone-defence = Zone defence
    .describe = The gun works only inside the zones. A death costs only your multiplier.
twist-gatecrasher = Gatecrasher
    .describe = Fly through a gate to blow up all near it, but mind its ends. A death costs only your multiplier.
twist-hot-streak = Hot streak
    .describe = The multiplier fades fast, and the gun grows fast. Keep gathering geoms.

## Spirit Sword

twist-iron-shells = Iron shells
    .describe = Armour blunts small matches. Matches score, and each spirit that you fell is worth 600.
twist-shield-wall = Shield wall
    .describe = The lions turn their shields. Matches score, and each spirit that you fell is worth 600.
twist-first-frost = First frost
    .describe = The maidens freeze your swords. Matches score, and each spirit that you fell is worth 600.
twist-monkey-business = Monkey business
    .describe = The monkeys will not keep still. Matches score, and each spirit that you fell is worth 600.
twist-healing-pond = Healing pond
    .describe = The lotuses heal their friends. Matches score, and each spirit that you fell is worth 600.
twist-masterwork = Masterwork
    .describe = Special swords cut three times as deep, and the spirits are tough. Each spirit that you fell is worth 600.
twist-bad-air = Bad air
    .describe = The toads spread miasma. Matches score, and each spirit that you fell is worth 600.

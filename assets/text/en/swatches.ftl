# What the editor's painter offers.

## Orchard Hop

swatch-platformer-solid = Solid
swatch-platformer-one-way-platform = One-way platform
swatch-platformer-ladder = Ladder
swatch-platformer-fruit = Fruit
swatch-platformer-start = Start
swatch-platformer-checkpoint = Checkpoint
swatch-platformer-goal = Goal
swatch-platformer-spikes = Spikes
swatch-platformer-spikes-right = Spikes, pointing right
swatch-platformer-spikes-down = Spikes, pointing down
swatch-platformer-spikes-left = Spikes, pointing left
swatch-platformer-ice = Ice
swatch-platformer-conveyor-right = Conveyor, to the right
swatch-platformer-conveyor-left = Conveyor, to the left
swatch-platformer-crumbling-platform = Crumbling platform
swatch-platformer-box = Box
swatch-platformer-trampoline = Trampoline
swatch-platformer-fan = Fan
swatch-platformer-key = Key
swatch-platformer-door = Door
swatch-platformer-crystal = Crystal
swatch-platformer-beetle = Beetle
swatch-platformer-frog = Frog
swatch-platformer-urchin = Urchin
swatch-platformer-moving-platform = Moving platform
swatch-platformer-saw = Saw
swatch-platformer-crusher = Crusher
swatch-platformer-fire-jet = Fire jet
swatch-platformer-bee = Bee
swatch-platformer-cannon = Cannon
swatch-platformer-owl = Owl
swatch-platformer-queen = Queen bee
swatch-platformer-bat = Crystal bat
swatch-platformer-ram = Storm ram
swatch-platformer-sun-block = Sun block
swatch-platformer-moon-block = Moon block
swatch-platformer-pod = Pod
swatch-platformer-secret = Secret
swatch-platformer-false-wall = False wall
swatch-platformer-sign = Sign
swatch-platformer-landmark = Landmark

## Spirit Sword

swatch-sword-rock = Rock
swatch-sword-no-cell = No cell
swatch-sword-any-sword = Any sword
swatch-sword-metal = Metal
swatch-sword-wood = Wood
swatch-sword-water = Water
swatch-sword-fire = Fire
swatch-sword-earth = Earth
swatch-sword-ice = Ice
swatch-sword-chains = Chains
swatch-sword-miasma = Miasma
swatch-sword-urn = Urn
swatch-sword-cross-sword = Cross sword
swatch-sword-burst-sword = Burst sword
swatch-sword-seeker-sword = Seeker sword
swatch-sword-taiji = Taiji
swatch-sword-rising-mirror = Mirror, rising
swatch-sword-falling-mirror = Mirror, falling
swatch-sword-round-portal = Round portal
swatch-sword-eight-sided-portal = Eight-sided portal
swatch-sword-prism = Prism
swatch-sword-pearl = Pearl

## Roles that a name in a map can be given

maps-role-solid = Solid
maps-role-oneway = One-way platform
maps-role-ladder = Ladder
maps-role-hazard = Hazard
maps-role-collect = Fruit
maps-role-enemy = Enemy
maps-role-checkpoint = Checkpoint
maps-role-start = Start
maps-role-goal = Goal
maps-role-decor = Scenery

## What an import did

maps-level-heading = { $id }, from { $editor }
# A line under a level's heading.
maps-level-note = {"  "}{ $note }
# $role is the role's id, as `--as` takes it.
maps-used-name = { $role }: { $count } × { $name } in { $layer }
maps-used-layer = { $role }: { $count } × layer { $layer }
maps-ignored-name = ignored: { $count } × { $name } in { $layer }
maps-ignored-layer = ignored: { $count } × layer { $layer }
maps-empty-layer = ignored: layer { $layer }, which is empty or a picture
maps-fallback-solid = fallback: no layer is named as the ground, so { $layer } is taken for it
maps-fallback-sky = fallback: layer { $layer } has no gaps, so its commonest tile is taken for air
maps-guessed-goal = fallback: nothing is named as the goal, so { $name } is taken for it
maps-fallback-start = fallback: there is no start, so it is at column { $column }, row { $row }, the standing place that reaches most
maps-fallback-roaming = fallback: there is no goal and nothing to collect, so the level is for roaming
maps-fallback-collect = fallback: there is no goal, so collecting all { $count } wins
maps-nowhere-to-stand = warning: there is no start and nowhere to stand, so give a layer the role of solid
maps-goal-walled-in = warning: walls shut the goal off from the start
maps-fruit-walled-in =
    warning: { $count ->
        [one] { $count } fruit is
       *[other] { $count } fruit are
    } walled in, and not needed to win
maps-without-template = warning: some objects lack their size and class, because { $cause }
maps-unused-role = nothing is called { $name }, so its role was not used

## Why a map is refused

maps-level-refused = { $id } cannot be imported: { $cause }
maps-choose-one-level = { $cause }; choose one level with FILE#ID
maps-unknown-role = there is no role called { $name }; { $suggestion }
maps-unknown-level = there is no level called { $name }; { $suggestion }
maps-no-levels = this project has no levels
maps-lone-tileset = this is a Tiled tileset; open a map that uses it
maps-lone-template = this is a Tiled template; open a map that uses it
maps-no-tile-size = this XML is not a Tiled map, as it gives no `tilewidth`
maps-lone-ldtk-level = this is one level of an LDtk project; open its .ldtk file
maps-file-too-large = it is larger than the limit of { $megabytes } MB
maps-not-json = it is not valid JSON: { $cause }
maps-not-xml = it is not valid XML: { $cause }
maps-xml-too-deep = its elements are nested deeper than the limit of { $limit }
maps-xml-too-many-nodes = it has more than the limit of { $limit } XML nodes; in Tiled, set its tile layer format to CSV
maps-xml-attributes = it has an element with more than the limit of { $limit } attributes
maps-xml-entities = it declares XML entities, which are not read
maps-too-many-stamps = it draws more than the limit of { $limit } tiles; give it "tileset": false in campaign.json
maps-too-much-work = it has too many objects, shapes or files to be read
maps-too-large = it is { $width } × { $height } tiles, past the limit of { $max_width } × { $max_height }
maps-too-many-cells = its layers hold more than the limit of { $limit } cells
maps-orientation = its orientation is { $orientation }, and only orthogonal maps can be played
maps-layer-not-base64 = the layer { $layer } is not base64
maps-layer-encoding = the layer { $layer } has the unknown encoding { $encoding }
maps-layer-bad-id = the layer { $layer } has { $id } where a tile's number should be
maps-layer-damaged = the layer { $layer } is damaged
maps-layer-compression = the layer { $layer } has the unknown compression { $compression }
maps-layer-too-large = the layer { $layer } is larger than the limit of { $limit } cells
maps-layer-overfull = the layer { $layer } has more tiles than its size of { $width } × { $height }
maps-layer-wrong-size =
    the layer { $layer } has { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }, but is { $width } × { $height }

## The files that a map refers to

maps-bad-tileset = its tileset { $path } cannot be opened: { $cause }
maps-bad-template = its template { $path } cannot be opened: { $cause }
maps-bad-level-file = its level file { $path } cannot be opened: { $cause }
maps-not-a-template = it holds no object
maps-no-such-path = there is no { $path }
maps-no-folder = only the map itself was given

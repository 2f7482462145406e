## The list

my-levels-title = My levels
my-levels-empty = There are none yet. Start one below, or add a level, a Tiled map, an LDtk project or a campaign's zip.
my-levels-row-detail = { $game } · { $file }
my-levels-has-errors =
    { $count ->
        [one] Has an error
       *[other] Has { $count } errors
    }
my-levels-needs = Needs { $name }
my-levels-part = For levels to use
my-levels-edit = Edit
my-levels-edit-level = Edit { $name }
my-levels-more = More
my-levels-more-for = More for { $name }
my-levels-new = New { $game }
my-levels-new-campaign = New campaign
my-levels-campaign = Campaign
my-levels-campaign-detail =
    { $count ->
        [one] Campaign of one level · { $file }
       *[other] Campaign of { $count } levels · { $file }
    }
my-levels-campaign-has-errors = A campaign with errors
my-levels-add-file = Add a file
my-levels-add-folder = Add a folder
my-levels-undo = Undo
my-levels-page = Page
my-levels-page-number = { $page } of { $pages }

## A row's menu

my-levels-part-explained = This is not a level, but a tileset, a template or a map for levels to use.
my-levels-copy-link = Copy link
my-levels-copy-pack-link = Copy link to all
my-levels-mend-before-sharing = Some of this file's levels have errors. Mend them first, or share one level.
my-levels-download = Download
my-levels-rename = Rename
my-levels-delete = Delete
my-levels-delete-level = Delete this level
my-levels-delete-pack = Delete all { $count } levels
my-levels-deleted = { $name } is deleted. Undo brings it back while the arcade stays open.

## Renaming

my-levels-rename-title = New name
my-levels-rename-done = Done
my-levels-renamed = { $name } is renamed
my-levels-name-restored = { $name } has its name back
my-levels-key-capitals = Capitals
my-levels-key-space = Space
my-levels-key-erase = Erase
my-levels-key-clear = Clear

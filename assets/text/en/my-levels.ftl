## The list

my-levels-title = My levels
my-levels-empty = There are none yet. Start one below, or add a level, a Tiled map or an LDtk project.
my-levels-row-detail = { $game } · { $file }
my-levels-has-a-problem = Has a problem
my-levels-edit = Edit
my-levels-edit-level = Edit { $name }
my-levels-new = New { $game }
my-levels-add-file = Add a file
my-levels-page = Page
my-levels-page-number = { $page } of { $pages }

maps-role-solid = 实心块
maps-role-oneway = 单向平台
maps-role-ladder = 梯子
maps-role-hazard = 陷阱
maps-role-collect = 水果
maps-role-enemy = 敌人
maps-role-checkpoint = 检查点
maps-role-start = 起点
maps-role-goal = 终点
maps-role-decor = 布景
maps-level-heading = { $id }（来自 { $editor }）
maps-level-note = {"  "}{ $note }
maps-used-name =
    { $role ->
        [solid] 实心块（solid）
        [oneway] 单向平台（oneway）
        [ladder] 梯子（ladder）
        [hazard] 陷阱（hazard）
        [collect] 水果（collect）
        [enemy] 敌人（enemy）
        [checkpoint] 检查点（checkpoint）
        [start] 起点（start）
        [goal] 终点（goal）
       *[other] { $role }
    }：{ $layer }中的{ $name } × { $count }
maps-used-layer =
    { $role ->
        [solid] 实心块（solid）
        [oneway] 单向平台（oneway）
        [ladder] 梯子（ladder）
        [hazard] 陷阱（hazard）
        [collect] 水果（collect）
        [enemy] 敌人（enemy）
        [checkpoint] 检查点（checkpoint）
        [start] 起点（start）
        [goal] 终点（goal）
       *[other] { $role }
    }：图层{ $layer } × { $count }
maps-ignored-name = 已忽略：{ $layer }中的{ $name } × { $count }
maps-ignored-layer = 已忽略：图层{ $layer } × { $count }
maps-empty-layer = 已忽略：图层{ $layer }，它是空的或只是图片
maps-fallback-solid = 推定：没有以地面命名的图层，因此把{ $layer }当作地面
maps-fallback-sky = 推定：图层{ $layer }没有空隙，因此把其中最多的图块当作空气
maps-guessed-goal = 推定：没有以终点命名的对象，因此把{ $name }当作终点
maps-fallback-start = 推定：没有起点，因此设在第{ $column }列、第{ $row }行，从这个落脚处能到的地方最多
maps-fallback-roaming = 推定：没有终点，也没有可收集的东西，因此本关供自由漫游
maps-fallback-collect = 推定：没有终点，因此集齐全部{ $count }个即获胜
maps-nowhere-to-stand = 警告：没有起点，也无处落脚，请把一个图层的用途设为实心块
maps-goal-walled-in = 警告：终点与起点被墙隔开了
maps-fruit-walled-in = 警告：有{ $count }个水果被墙围住，通关不需要它们
maps-without-template = 警告：部分对象缺少尺寸和类，因为{ $cause }
maps-unused-role = 没有名为{ $name }的东西，因此为它指定的用途未生效
maps-level-refused = 无法导入{ $id }：{ $cause }
maps-choose-one-level = { $cause }；请用 FILE#ID 选择一个关卡
maps-unknown-role = 没有名为{ $name }的用途；{ $suggestion }
maps-unknown-level = 没有名为{ $name }的关卡；{ $suggestion }
maps-no-levels = 此项目没有关卡
maps-lone-tileset = 这是 Tiled 图块集；请打开使用它的地图
maps-lone-template = 这是 Tiled 模板；请打开使用它的地图
maps-no-tile-size = 此 XML 没有 `tilewidth`，不是 Tiled 地图
maps-lone-ldtk-level = 这是 LDtk 项目中的一个关卡；请打开它的 .ldtk 文件
maps-file-too-large = 它超过了{ $megabytes } MB 的上限
maps-not-json = 它不是有效的 JSON：{ $cause }
maps-not-xml = 它不是有效的 XML：{ $cause }
maps-xml-too-deep = 元素嵌套超过了{ $limit }层的上限
maps-xml-too-many-nodes = XML 节点超过了{ $limit }个的上限；请在 Tiled 中把图块层格式设为 CSV
maps-xml-attributes = 有一个元素的属性超过了{ $limit }个的上限
maps-xml-entities = 它声明了 XML 实体，而游戏不读取实体
maps-too-many-stamps = 绘制的图块超过了{ $limit }个的上限；请在 campaign.json 中为它设置 "tileset": false
maps-too-much-work = 对象、形状或文件太多，无法读取
maps-too-large = 它有{ $width } × { $height }格，超过了{ $max_width } × { $max_height }的上限
maps-too-many-cells = 各图层合计超过了{ $limit }格的上限
maps-orientation = 地图方向为{ $orientation }，而只有正交地图才能玩
maps-layer-not-base64 = 图层{ $layer }不是 base64
maps-layer-encoding = 图层{ $layer }使用了未知的编码{ $encoding }
maps-layer-bad-id = 图层{ $layer }中本应是图块编号的地方写着{ $id }
maps-layer-damaged = 图层{ $layer }已损坏
maps-layer-compression = 图层{ $layer }使用了未知的压缩方式{ $compression }
maps-layer-too-large = 图层{ $layer }超过了{ $limit }格的上限
maps-layer-overfull = 图层{ $layer }的图块数超出了它的尺寸{ $width } × { $height }
maps-layer-wrong-size = 图层{ $layer }有{ $count }个图块，尺寸却是{ $width } × { $height }
maps-bad-tileset = 无法打开它的图块集{ $path }：{ $cause }
maps-bad-template = 无法打开它的模板{ $path }：{ $cause }
maps-bad-level-file = 无法打开它的关卡文件{ $path }：{ $cause }
maps-not-a-template = 其中没有对象
maps-no-such-path = 找不到{ $path }
maps-no-folder = 只提供了地图本身

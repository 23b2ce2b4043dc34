kind: table
rules:
  # GORM and XORM take any struct for a model.
  - &model
    from: [gorm.io/gorm, github.com/jinzhu/gorm]
    on: ['**']
    call: [AutoMigrate, Model, Create, Save]
    provides: ${1.itemType:id}
    each: argument
    handler: ${1.itemType}
    forwards: ${1.itemType.TableName.result|1.itemType:name:snake:plural}
  - <<: *model
    call: [First, Find, Take, Last, Delete]
    unless: {'${receiver.Model:name|receiver.Table:name|receiver.Raw:name}': [Model, Table, Raw]}
    detail: convention
  - <<: *model
    from: [xorm.io/xorm]
    call: [Sync, Sync2, Insert]
    forwards: ${1.itemType.TableName.result|1.itemType:name:snake}
  - from: &orms [gorm.io/gorm, github.com/jinzhu/gorm, xorm.io/xorm]
    on: ['**']
    call: [First, Find, Take, Last, FindInBatches, FirstOrInit, Get]
    uses: ${receiver.Model.1.itemType:id|receiver.Table.1|1.itemType:id}
    detail: &conditions ${receiver.Where.1:read|''}
    quiet: true
  - from: *orms
    on: ['**']
    call: [Count, Pluck, Scan, Rows, Row]
    uses: ${receiver.Model.1.itemType:id|receiver.Table.1}
    detail: *conditions
    quiet: true
  - from: *orms
    on: ['**']
    call: [Create, CreateInBatches, Save, FirstOrCreate, Insert, Update, Updates, UpdateColumn, UpdateColumns]
    uses: ${receiver.Model.1.itemType:id|receiver.Table.1|1.itemType:id}
    detail: ${1:written} ${receiver.Where.1:read|''}
    relation: writes
    quiet: true
  - from: *orms
    on: ['**']
    call: [Delete]
    uses: ${receiver.Table.1|1.itemType:id}
    detail: *conditions
    relation: writes
    quiet: true

  # squirrel and goqu
  - {from: &builders [github.com/Masterminds/squirrel, github.com/doug-martin/goqu], on: ['**'], call: [From, Join, LeftJoin, InnerJoin], uses: '${1}', quiet: true}
  - {from: *builders, on: ['**'], call: [Insert, Into, Replace, Update, Delete], uses: '${1}', relation: writes, quiet: true}
  - {from: *builders, on: [From.**], call: [Insert, Update, Delete], uses: '${receiver.From.1}', relation: writes, quiet: true}
  - {from: *builders, on: [Delete], call: [From], uses: '${1}', relation: writes, quiet: true}

kind: table
rules:
  # GORM and XORM take any struct for a model.
  - from: &orms [gorm.io/gorm, github.com/jinzhu/gorm, xorm.io/xorm]
    on: ['**']
    call: [AutoMigrate, Sync, Sync2, Model, Create, Save, Insert]
    provides: ${1.itemType:id}
    each: argument
    handler: ${1.itemType}
    forwards: ${1.itemType.TableName.result|1.itemType:name:snake:plural}
  - from: *orms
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

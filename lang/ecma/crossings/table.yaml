kind: table
rules:
  # Prisma, and Drizzle's db.query. A client is often wrapped, so it is known by what is asked of it.
  - from: ['*']
    on: ['*']
    call: [findMany, findFirst, findUnique, findFirstOrThrow, findUniqueOrThrow]
    uses: ${receiver:name}
    detail: &selected ${1.where:read|''} ${1.select:read|''} ${1.orderBy:read|''}
    quiet: true
  - from: ['*']
    on: &clients ['*[pP]risma*.*', tx.*, trx.*, db.*, transaction.*]
    call: [count, aggregate, groupBy]
    uses: ${receiver:name}
    detail: *selected
    quiet: true
  - from: ['*']
    on: *clients
    call: [create, createMany, createManyAndReturn, update, updateMany, updateManyAndReturn, upsert, delete, deleteMany]
    uses: ${receiver:name}
    detail: &changed ${1.where:read|''} ${1.data:written|1.create:written|''} ${1.update:written|''}
    relation: writes
    quiet: true
  - from: ['@prisma/client']
    on: ['PrismaClient.**.*']
    call: [create, createMany, update, updateMany, upsert, delete, deleteMany]
    uses: ${receiver:name}
    detail: *changed
    relation: writes
    quiet: true

  # Kysely
  - {from: ['*'], call: [selectFrom], uses: '${1}', unless: {'${1:name}': [as]}}
  - {from: ['*'], call: [innerJoin, leftJoin, rightJoin, fullJoin], uses: '${1}', quiet: true}
  - {from: ['*'], call: [insertInto, updateTable, deleteFrom, replaceInto, mergeInto], uses: '${1}', relation: writes}
  - from: ['*']
    on: [selectFrom.**]
    call: [select, where, orderBy, groupBy]
    uses: ${receiver.selectFrom.1}
    detail: ${1:read}
    quiet: true
  - from: ['*']
    on: [insertInto, updateTable.**]
    call: [values, set]
    uses: ${receiver.insertInto.1|receiver.updateTable.1}
    detail: ${1:written}
    relation: writes
    quiet: true

  # Knex, and Supabase's from()
  - {from: [knex], on: ['**'], call: [default, from, table, join], uses: '${1}', quiet: true}
  - {from: ['*'], call: [knex, trx], uses: '${1}', quiet: true}
  - {from: ['*'], on: [knex.**, trx.**, db.**, 'supabase*'], call: [from, table], uses: '${1}', quiet: true}
  - &change
    from: ['*']
    on: &builders [knex.**, trx.**, db.**, 'supabase*.from.**']
    call: [insert, update, upsert, del, delete, truncate, increment, decrement]
    through: &knex ['where*', 'andWhere*', 'orWhere*', transacting, returning, limit]
    when: {'${receiver:name}': [knex, trx, db, from, table]}
    uses: ${receiver.1}
    detail: ${1:written|''}
    relation: writes
    quiet: true
  - {<<: *change, from: [knex], on: ['**'], when: {}}
  - {from: ['*'], on: *builders, call: [into], uses: '${1}', relation: writes, quiet: true}
  - {from: ['@supabase'], on: ['**'], call: [from], unless: {'${receiver:name}': [storage]}, uses: '${1}', quiet: true}
  - from: ['@supabase']
    on: [from]
    call: [insert, update, upsert, delete]
    unless: {'${receiver.receiver:name}': [storage]}
    uses: ${receiver.1}
    detail: ${1:written|''}
    relation: writes
    quiet: true

  # Drizzle
  - from: [drizzle-orm]
    on: ['**']
    call: [pgTable, mysqlTable, sqliteTable, singlestoreTable, pgView, table]
    provides: ${owner:id}
    forwards: ${1}
  - {from: ['*'], call: [from, innerJoin, leftJoin, rightJoin, fullJoin, $count], uses: '${1.queried:id}'}
  - from: ['*']
    on: &drizzle ['*[dD][bB]', '*[dD]atabase', tx, trx, transaction, drizzle, with]
    call: [insert, update, delete]
    uses: ${1.queried:id}
    relation: writes
  - from: ['*']
    on: [insert, update]
    call: [values, set]
    uses: ${receiver.1.queried:id}
    detail: ${1:written}
    relation: writes

  # TypeORM and MikroORM
  - {from: &entities [typeorm, '@mikro-orm/core'], annotation: [Entity], provides: '${owner:id}', forwards: "${arg.name|arg.tableName|1}"}
  - {from: *entities, annotation: [Entity], provides: '${owner:id}', forwards: '${owner:name}', detail: convention}
  - {kind: column, from: *entities, annotation: ['*Column', Property], provides: '${owner:name}', forwards: '${arg.name|arg.fieldName}'}
  - from: *entities
    on: ['*Repository', getRepository]
    call: &finds [find, findBy, findOne, findOneBy, findOneOrFail, findOneByOrFail, findAndCount, findAll, count, countBy, exists,
      existsBy, createQueryBuilder]
    uses: &entity ${receiver.type1:type|receiver.1:type}
    detail: ${1.where:read|1:read|''}
    quiet: true
  - from: *entities
    on: ['*Repository', getRepository]
    call: &saves [save, insert, update, upsert, delete, remove, softDelete, softRemove, restore, increment, decrement,
      persist, persistAndFlush, removeAndFlush, nativeUpdate, nativeDelete]
    uses: *entity
    relation: writes
    quiet: true
  - {from: &orms [typeorm, '@mikro-orm'], on: &managers [EntityManager, manager, em, fork], call: *finds, uses: '${1.queried:id}'}
  - {from: *orms, on: *managers, call: *saves, uses: '${1.itemType:id}', relation: writes}
  - {from: [typeorm], on: [BaseEntity], call: *finds, uses: '${receiver.queried:id}'}
  - {from: [typeorm], on: [BaseEntity], call: *saves, uses: '${receiver.itemType:id}', relation: writes}

  # Sequelize
  - {from: [sequelize, sequelize-typescript], base: [Model], provides: '${owner:id}', forwards: '${owner:name:plural}', detail: convention}
  - {from: [sequelize-typescript], annotation: [Table], provides: '${owner:id}', forwards: '${arg.tableName}'}
  - {from: [sequelize], on: [Model], call: [init], provides: '${receiver:id}', handler: '${receiver}', forwards: '${2.tableName}'}
  - {from: [sequelize], on: [Sequelize], call: [define], provides: '${owner:id}', forwards: '${3.tableName|1:plural}'}
  - from: [sequelize, sequelize-typescript]
    on: &models [Model, 'Model.*', define]
    call: [findAll, findOne, findByPk, findAndCountAll, count, sum, max, min]
    through: &scopes [scope, unscoped]
    uses: ${receiver.queried:id}
    detail: ${1.where:read|''}
  - from: [sequelize, sequelize-typescript]
    on: *models
    call: [create, bulkCreate, findOrCreate, update, upsert, destroy, save, increment, decrement]
    through: *scopes
    uses: ${receiver.itemType:id|receiver.findByPk.receiver.queried:id|receiver.findOne.receiver.queried:id}
    detail: ${1:written|''}
    relation: writes

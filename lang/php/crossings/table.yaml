kind: table
rules:
  # Eloquent
  - from: [Illuminate]
    on: ['**']
    base: &eloquent [Model, User, Pivot]
    provides: ${owner:id}
    forwards: ${owner:name:snake:plural}
    detail: convention
  - {from: [Illuminate], on: ['**'], base: *eloquent, provides: '${owner:id}', forwards: '${call:id}', detail: convention}
  - {from: [Illuminate], on: ['**'], base: *eloquent, provides: '${owner:id}', forwards: '${owner.$table}'}
  # A relation is another name for the model that it leads to.
  - from: [Illuminate]
    on: ['**']
    call: [hasOne, hasMany, belongsTo, morphOne, morphMany]
    provides: ${owner:id}
    forwards: ${1.queried:id}
    detail: convention
  - from: ['*']
    call: [query, newQuery, all, get, find, findOrFail, findMany, first, firstOrFail, firstWhere, firstOrNew, count, exists,
      paginate, pluck, value, where, orWhere, whereIn, whereNotIn, whereNull, whereNotNull, whereBetween, orderBy, with]
    through: &builders [query, newQuery, 'where*', 'orWhere*', 'orderBy*', 'with*', 'only*', select, limit, take, skip,
      latest, oldest, distinct, lockForUpdate, join, leftJoin, first, firstOrFail, firstOrNew, find, findOrFail]
    uses: ${receiver.queried:id}
    detail: ${1:read|''}
  - from: ['*']
    call: &changes [create, forceCreate, createMany, firstOrCreate, updateOrCreate, updateOrInsert, insert, insertGetId,
      insertOrIgnore, upsert, update, increment, decrement, save, saveMany, saveQuietly, touch, delete, forceDelete,
      destroy, restore, truncate]
    through: *builders
    uses: ${receiver.itemType:id}
    detail: ${1:written|''}
    relation: writes

  # Laravel's query builder
  - {from: ['*'], on: [DB.**, db.**, 'connection'], call: [table], uses: '${1}'}
  - {from: ['*'], call: [from, join, leftJoin, rightJoin], on: ['*'], uses: '${1}', quiet: true}
  - from: ['*']
    on: [table.**]
    call: [where, whereIn, whereNull, whereNotNull, orderBy, pluck, value, select]
    uses: ${receiver.table.1}
    detail: ${1:read}
    quiet: true
  - {from: ['*'], on: [table.**], call: *changes, uses: '${receiver.table.1}', detail: "${1:written|''}", relation: writes, quiet: true}

  # Doctrine
  - {from: [Doctrine], on: ['**'], annotation: [Table], provides: '${owner:id}', forwards: '${arg.name|1}'}
  - {from: [Doctrine], on: ['**'], annotation: [Entity], provides: '${owner:id}', forwards: '${owner:name}', detail: convention}
  - {from: [Doctrine], on: ['**'], call: [persist, remove], uses: '${1.itemType:id}', relation: writes}
  - {from: [Doctrine], on: ['**'], call: [find, getRepository], uses: '${1.queried:id}'}
  - from: [Doctrine]
    on: ['**']
    call: ['find*', count, createQueryBuilder]
    uses: ${receiver:typename:match(^(.+)Repository$)}
    quiet: true

kind: table
rules:
  # Active Record
  - {global: true, on: [ActiveRecord], base: [Base], provides: '${owner:id}', forwards: '${owner:name:snake:plural}', detail: convention}
  - {global: true, on: [ActiveRecord], base: [Base], provides: '${owner:id}', forwards: '${call:id}', detail: convention}
  - {from: ['*'], assign: [table_name=], provides: '${class:id}', handler: '${class}', forwards: '${value}'}
  - from: ['*']
    call: [where, not, find, find_by, find_by!, find_or_initialize_by, find_each, find_in_batches, in_batches, all, first,
      last, take, count, 'exists[?]', 'any[?]', sum, average, minimum, maximum, ids, joins, left_joins, includes, preload, order,
      reorder, group]
    through: &relations [where, not, or, all, unscoped, joins, left_joins, left_outer_joins, includes, preload, eager_load,
      order, reorder, limit, offset, distinct, lock, merge, in_batches]
    uses: ${receiver.queried:id}
    detail: ${call:read}
  - {from: ['*'], call: [pluck, pick, select], through: *relations, uses: '${receiver.queried:id}', detail: '${args:read}'}
  - from: ['*']
    call: [create, create!, find_or_create_by, find_or_create_by!, create_or_find_by, first_or_create, first_or_create!,
      update_all, insert_all, insert_all!, upsert, upsert_all]
    through: *relations
    uses: ${receiver.queried:id}
    detail: ${call:written}
    relation: writes
  - from: ['*']
    call: [delete_all, destroy_all, delete_by, destroy_by, touch_all]
    through: *relations
    uses: ${receiver.queried:id}
    detail: ${call:read}
    relation: writes
  - from: ['*']
    call: [save, save!, update, update!, update_attribute, update_column, update_columns, increment!, decrement!, toggle!,
      touch, destroy, destroy!]
    through: [where, order, lock, includes, first, first!, last, take, first_or_initialize, first_or_create, find, find_by]
    uses: ${receiver.itemType:id}
    detail: ${call:written}
    relation: writes

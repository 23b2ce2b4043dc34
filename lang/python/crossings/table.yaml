kind: table
rules:
  # Django
  - from: [django]
    on: ['**']
    base: &django [Model, AbstractUser, AbstractBaseUser]
    provides: ${owner:id}
    forwards: ${file:match(([^/]+)/(?:models/|[^/]+$))}_${owner:name:lower}
    detail: convention
  - {from: [django], on: ['**'], base: *django, provides: '${owner:id}', forwards: '${call:id}', detail: convention}
  - {from: [django], on: ['**'], base: *django, provides: '${owner:id}', forwards: '${owner.Meta.db_table}'}
  - {kind: column, from: [django], on: ['**'], call: ['*Field', ForeignKey], provides: '${owner:name}', forwards: '${arg.db_column}'}
  - from: ['*']
    on: &managers ['*objects*.**', _default_manager.**]
    call: [filter, exclude, get, aget, all, first, afirst, last, latest, earliest, count, acount, exists, aexists, aggregate,
      annotate, in_bulk, iterator, select_related, prefetch_related, select_for_update, raw]
    through: &querysets ['*objects*', _default_manager, filter, exclude, all, annotate, order_by, distinct, only, defer,
      using, select_related, prefetch_related, select_for_update, values, values_list]
    uses: ${receiver.queried:id}
    detail: ${call:read}
  - from: ['*']
    on: *managers
    call: [values, values_list, only, order_by]
    through: *querysets
    uses: ${receiver.queried:id}
    detail: ${args:read|''}
  - from: ['*']
    on: *managers
    call: [create, acreate, get_or_create, aget_or_create, update_or_create, aupdate_or_create, bulk_create, bulk_update,
      update, aupdate, delete, adelete]
    through: *querysets
    uses: ${receiver.queried:id}
    detail: ${call:written} ${arg.defaults:written|''}
    relation: writes
  - from: [django]
    on: [Model.**, AbstractUser.**, AbstractBaseUser.**]
    call: [save, asave, delete, adelete]
    through: ['*objects*', filter, exclude, get, first, last, create, select_related]
    uses: ${receiver.itemType:id}
    detail: ${arg.update_fields:written|''}
    relation: writes
  - {from: [django.shortcuts], call: [get_object_or_404, get_list_or_404], uses: '${1.queried:id}', detail: '${call:read}'}

  # SQLAlchemy and SQLModel
  - {from: ['*'], base: ['*'], provides: '${owner:id}', forwards: '${owner.__tablename__}'}
  - {from: [sqlmodel, flask_sqlalchemy], on: ['**'], base: [SQLModel, Model], provides: '${owner:id}', forwards: '${owner:name}', detail: convention}
  - {from: [sqlalchemy], on: ['**'], call: [Table], provides: '${owner:id}', forwards: '${1}'}
  - {kind: column, from: [sqlalchemy], on: ['**'], call: [Column, mapped_column], provides: '${owner:name}', forwards: '${arg.name|1}'}
  - {from: &alchemy [sqlalchemy, sqlmodel, flask_sqlalchemy], on: ['**'], call: [select], uses: '${args.queried:id|args.receiver.queried:id}'}
  - {from: ['*'], call: [query, select_from, outerjoin], uses: '${args.queried:id|args.receiver.queried:id}'}
  - {from: ['*'], on: [query.**, select.**], call: [join], uses: '${1.queried:id}'}
  - {from: ['*'], on: &sessions ['*[sS]ession*', db], call: [get, get_or_404], uses: '${1.queried:id}'}
  - {from: *alchemy, on: ['.', sql, 'dialects.*'], call: [insert, update, delete], uses: '${1.queried:id}', relation: writes}
  - {from: ['*'], on: *sessions, call: [add, add_all, merge, delete, bulk_save_objects],
     uses: '${1.itemType:id|1.get.1.queried:id}', relation: writes}
  - from: ['*']
    on: [query.**, select.**]
    call: [filter, filter_by, get, get_or_404, all, first, count, order_by]
    through: &queries [filter, filter_by, where, order_by, options, limit]
    uses: &queried ${receiver.1.queried:id|receiver.receiver.queried:id}
    when: {'${receiver:name}': [query, select]}
    detail: ${call:read}
  - from: ['*']
    on: [query.**]
    call: [update, delete]
    through: *queries
    uses: *queried
    when: {'${receiver:name}': [query]}
    detail: ${1:written|''}
    relation: writes
    quiet: true

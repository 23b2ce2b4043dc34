kind: table
rules:
  # Entity Framework
  - from: &ef [Microsoft.EntityFrameworkCore, Microsoft.AspNetCore.Identity.EntityFrameworkCore, System.Data.Entity]
    global: true
    base: ['*DbContext']
    each: field
    when: {'${owner:typename}': [DbSet]}
    provides: ${owner.itemType:id}
    handler: ${owner.itemType}
    forwards: ${owner:name}
    detail: convention
  - from: ['*']
    call: [ToTable, ToView]
    through: [HasKey, HasBaseType, HasNoKey, Ignore]
    provides: ${receiver.type1:id}
    handler: ${receiver.type1}
    forwards: ${1}
  - {from: [System.ComponentModel.DataAnnotations.Schema], global: true, annotation: [Table], provides: '${owner:id}', forwards: '${1}'}
  - {kind: column, from: [System.ComponentModel.DataAnnotations.Schema], global: true, annotation: [Column], provides: '${owner:name}', forwards: '${1}'}
  - kind: column
    from: ['*']
    call: [HasColumnName]
    provides: ${receiver.Property.1.result:name}
    handler: ${receiver.Property.1.result}
    forwards: ${1}
  - from: *ef
    global: true
    on: [DbSet, '*DbContext.Set']
    call: [Where, Select, SelectMany, Include, OrderBy, OrderByDescending, GroupBy, Join, Skip, Take, AsNoTracking, AsQueryable,
      AsEnumerable, AsAsyncEnumerable, IgnoreQueryFilters, OfType, 'Find*', 'First*', 'Single*', 'Last*', 'Any*', 'All*',
      'Count*', 'LongCount*', 'Sum*', 'Max*', 'Min*', 'To[LADH]*', 'FromSql*']
    uses: ${receiver.type1:type}
    quiet: true
  - from: *ef
    global: true
    on: [DbSet, '*DbContext.Set']
    call: &changes [Add, AddAsync, AddRange, AddRangeAsync, Update, UpdateRange, Remove, RemoveRange]
    uses: ${receiver.type1:type}
    relation: writes
    quiet: true
  - {from: *ef, global: true, on: ['*DbContext'], call: *changes, uses: '${1.itemType:id}', relation: writes}
  - from: ['*']
    call: [ExecuteUpdate, ExecuteUpdateAsync, ExecuteDelete, ExecuteDeleteAsync]
    through: [Where, IgnoreQueryFilters, OrderBy, Take]
    uses: ${receiver.type1:type}
    relation: writes
    quiet: true

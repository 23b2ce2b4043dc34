kind: table
rules:
  # JPA, Room, Spring Data JDBC and MyBatis-Plus
  - from: &jpa [jakarta.persistence, javax.persistence, androidx.room]
    annotation: [Entity]
    provides: ${owner:id}
    forwards: ${owner.@Table.name|arg.tableName|arg.name|owner:name}
  - from: [org.springframework.data.relational.core.mapping, com.baomidou.mybatisplus.annotation]
    annotation: [Table, TableName]
    provides: ${owner:id}
    forwards: ${1|arg.value|arg.name|owner:name}
  - {kind: column, from: *jpa, annotation: [Column, JoinColumn, ColumnInfo], provides: '${owner:name}', forwards: '${arg.name}'}
  - {from: *jpa, on: [EntityManager], call: [find, getReference], uses: '${1.itemType:id}'}
  - {from: *jpa, on: [EntityManager], call: [persist, merge, remove], uses: '${1.itemType:id}', relation: writes}

  # The methods that a repository inherits
  - from: &repositories [org.springframework.data, com.baomidou.mybatisplus, io.micronaut.data]
    on: &inherited ['*Repository', '*Executor', BaseMapper, IService]
    call: &reads [findAll, findById, findAllById, findOne, getById, getOne, getReferenceById, count, existsById, exists, selectById,
      selectOne, selectList, selectPage, selectCount, selectBatchIds, list, listByIds, page, lambdaQuery]
    uses: ${receiver.type1:type}
    quiet: true
  - from: *repositories
    on: *inherited
    call: &writes [save, saveAll, saveAndFlush, saveAllAndFlush, delete, deleteById, deleteAll, deleteAllById, deleteAllInBatch,
      insert, update, updateById, deleteBatchIds, saveBatch, saveOrUpdate, updateBatchById, remove, removeById,
      removeByIds, lambdaUpdate]
    uses: ${receiver.type1:type}
    relation: writes
    quiet: true
  - &service {from: [com.baomidou.mybatisplus], on: [ServiceImpl], call: *reads, quiet: true,
     uses: '${receiver.type2:type|class.type2:type}'}
  - {<<: *service, call: *writes, relation: writes}
  - {from: [androidx.room], annotation: [Insert, Update, Upsert, Delete], uses: '${owner.param1.itemType:id}', relation: writes}
  # And those that it declares, whose names say what they do
  - from: *repositories
    on: ['**']
    base: ['*Repository']
    each: method
    when: {'${owner:name}': ['find*', 'get*', 'read*', 'query*', 'search*', 'stream*', 'count*', 'exists*']}
    uses: ${type1:type}
    quiet: true
  - from: *repositories
    on: ['**']
    base: ['*Repository']
    each: method
    when: {'${owner:name}': ['save*', 'delete*', 'remove*']}
    uses: ${type1:type}
    relation: writes
    quiet: true

  # jOOQ, whose generated constants are named as their tables are
  - {from: [org.jooq], on: ['**'], call: [from, selectFrom, join, leftJoin, innerJoin, fetchOne], uses: '${1:name}', quiet: true}
  - {from: [org.jooq], on: ['**'], call: [insertInto, update, deleteFrom, delete, mergeInto], uses: '${1:name}', relation: writes, quiet: true}

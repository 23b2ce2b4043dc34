# The SQL that the calls of a migration stand for. docs/migrations.md explains the keys.

- name: Alembic
  extensions: [.py]
  signs: [from alembic]
  revision: revision
  follows: down_revision
  rules:
    - {call: [create_table], table: '${1|table_name}', sql: 'CREATE TABLE IF NOT EXISTS ${table}'}
    - {call: [batch_alter_table], table: '${1|table_name}', lasting: true}
    - {call: [add_column], table: '${1|table_name}'}
    - {call: [add_column], table: '${table}'}
    - {call: [Column], within: [create_table, add_column], column: '${1}', sql: 'ALTER TABLE ${table} ADD ${1} ${2|none:name}'}
    - {call: [ForeignKey], sql: 'ALTER TABLE ${table} ADD FOREIGN KEY (${column}) REFERENCES ${1:stem}'}
    - {call: [ForeignKeyConstraint], sql: 'ALTER TABLE ${table} ADD FOREIGN KEY (${1}) REFERENCES ${2:stem}'}
    - {call: [create_foreign_key], sql: 'ALTER TABLE ${2} ADD FOREIGN KEY (${4}) REFERENCES ${3}', given: '5'}
    - {call: [create_foreign_key], sql: 'ALTER TABLE ${table} ADD FOREIGN KEY (${3}) REFERENCES ${2}'}
    - {call: [drop_column], sql: 'ALTER TABLE ${1} DROP ${2|column_name}'}
    - {call: [drop_column], sql: 'ALTER TABLE ${table} DROP ${1}'}
    - {call: [alter_column], sql: 'ALTER TABLE ${1} RENAME ${2|column_name} TO ${new_column_name}'}
    - {call: [alter_column], sql: 'ALTER TABLE ${table} RENAME ${1} TO ${new_column_name}'}
    - {call: [rename_table], sql: 'ALTER TABLE ${1} RENAME TO ${2}'}
    - {call: [drop_table], sql: 'DROP TABLE ${1|table_name}'}

- name: Django
  extensions: [.py]
  signs: [migrations.Migration]
  rules:
    - call: [CreateModel]
      table: '${app}_${1|name:lower}'
      sql: 'CREATE TABLE IF NOT EXISTS ${table}; ALTER TABLE ${table} RENAME TO ${db_table}'
    - {call: [CreateModel], given: proxy}
    - {call: [CreateModel], table: '${app}_${1|name:lower}', sql: 'CREATE TABLE IF NOT EXISTS ${table}'}
    - {call: [AddField], table: '${app}_${1|model_name:lower}', column: '${2|name}'}
    - {call: ['*ManyToManyField', TaggableManager], given: through}
    - {call: ['*ManyToManyField'], sql: 'CREATE TABLE IF NOT EXISTS ${table}_${column|label}'}
    - {call: ['*ForeignKey', '*OneToOneField', ParentalKey], sql: 'ALTER TABLE ${table} ADD ${db_column} ForeignKey'}
    - call: ['*ForeignKey', '*OneToOneField', ParentalKey]
      sql: 'ALTER TABLE ${table} ADD ${column|label}_id ${call} REFERENCES ${to:underscored}'
    - {call: ['*ForeignKey', '*OneToOneField'], sql: 'ALTER TABLE ${table} ADD ${column|label}_id ${call}'}
    - {call: ['*Field'], sql: 'ALTER TABLE ${table} ADD ${db_column|column|label} ${call}'}
    - call: [RemoveField]
      table: '${app}_${1|model_name:lower}'
      sql: 'ALTER TABLE ${table} DROP ${2|name}, DROP ${2|name}_id; DROP TABLE ${table}_${2|name}'
    - call: [RenameField]
      table: '${app}_${1|model_name:lower}'
      sql: >-
        ALTER TABLE ${table} RENAME ${2|old_name} TO ${3|new_name}, RENAME ${2|old_name}_id TO ${3|new_name}_id
    - {call: [RenameModel], sql: 'ALTER TABLE ${app}_${1|old_name:lower} RENAME TO ${app}_${2|new_name:lower}'}
    - {call: [AlterModelTable], sql: 'ALTER TABLE ${app}_${1|name:lower} RENAME TO ${2|arg.table}'}
    - {call: [DeleteModel], sql: 'DROP TABLE ${app}_${1|name:lower}'}

- name: Rails
  extensions: [.rb]
  signs: ['ActiveRecord::Migration', 'ActiveRecord::Schema']
  rules:
    - {call: [create_table], table: '${1}', sql: 'CREATE TABLE IF NOT EXISTS ${1} (id ${id})'}
    - {call: [create_table], given: id, table: '${1}', sql: 'CREATE TABLE IF NOT EXISTS ${1}'}
    - {call: [create_table], table: '${1}', sql: 'CREATE TABLE IF NOT EXISTS ${1} (id bigint)'}
    - {call: [create_virtual_table], sql: 'CREATE TABLE IF NOT EXISTS ${1}'}
    - {call: [create_view], sql: 'CREATE VIEW ${1}'}
    - {call: [change_table], table: '${1}'}
    - call: [string, text, integer, bigint, float, decimal, numeric, datetime, timestamp, timestamptz, time, date, binary,
        blob, boolean, json, jsonb, uuid, inet, citext, hstore, enum, tsvector, interval, vector, virtual, serial]
      sql: 'ALTER TABLE ${table} ADD ${args} ${call}'
    - {call: [column], sql: 'ALTER TABLE ${table} ADD ${1} ${2}'}
    - {call: [timestamps], sql: 'ALTER TABLE ${table} ADD created_at datetime, ADD updated_at datetime'}
    - {call: [references, belongs_to], given: polymorphic, sql: 'ALTER TABLE ${table} ADD ${1}_id bigint, ADD ${1}_type string'}
    - {call: [references, belongs_to], sql: 'ALTER TABLE ${table} ADD ${args}_id bigint'}
    - {call: [remove], sql: 'ALTER TABLE ${table} DROP ${args}'}
    - {call: [rename], sql: 'ALTER TABLE ${table} RENAME ${1} TO ${2}'}
    - {call: [add_column], sql: 'ALTER TABLE ${1} ADD ${2} ${3}'}
    - {call: [add_timestamps], sql: 'ALTER TABLE ${1} ADD created_at datetime, ADD updated_at datetime'}
    - {call: [add_reference, add_belongs_to], sql: 'ALTER TABLE ${1} ADD ${2}_id bigint'}
    - {call: [add_foreign_key], sql: 'ALTER TABLE ${1} ADD FOREIGN KEY (${arg.column}) REFERENCES ${2}'}
    - {call: [add_foreign_key], sql: 'ALTER TABLE ${1} ADD FOREIGN KEY (${2:singular}_id) REFERENCES ${2}'}
    - {call: [change_column], sql: 'ALTER TABLE ${1} MODIFY ${2} ${3}'}
    - {call: [rename_column], sql: 'ALTER TABLE ${1} RENAME ${2} TO ${3}'}
    - {call: [remove_column], sql: 'ALTER TABLE ${1} DROP ${2}'}
    - {call: [remove_columns], sql: 'ALTER TABLE ${1} DROP ${args}'}
    - {call: [remove_reference, remove_belongs_to], sql: 'ALTER TABLE ${1} DROP ${2}_id, DROP ${2}_type'}
    - {call: [rename_table], sql: 'ALTER TABLE ${1} RENAME TO ${2}'}
    - {call: [drop_table, drop_view], sql: 'DROP TABLE ${1}'}

- name: Laravel
  extensions: [.php]
  signs: ['Schema::']
  rules:
    - {call: [create], table: '${1}', given: '2', sql: 'CREATE TABLE IF NOT EXISTS ${1}'}
    - {call: [table], table: '${1}', given: '2'}
    - call: [string, char, text, '*Text', integer, '*Integer', increments, '*Increments', float, double, decimal, boolean,
        enum, set, json, jsonb, date, 'dateTime*', time, timeTz, timestamp, timestampTz, year, binary, uuid, ulid,
        ipAddress, macAddress, id, foreignId, foreignUuid, foreignUlid, unsignedDecimal, geometry, vector]
      sql: 'ALTER TABLE ${table} ADD ${1} ${call}'
    - {call: [id], sql: 'ALTER TABLE ${table} ADD id bigIncrements'}
    - {call: [foreignIdFor], sql: 'ALTER TABLE ${table} ADD ${2} foreignId'}
    - {call: [timestamps, timestampsTz, nullableTimestamps], sql: 'ALTER TABLE ${table} ADD created_at timestamp, ADD updated_at timestamp'}
    - {call: [softDeletes, softDeletesTz], sql: 'ALTER TABLE ${table} ADD deleted_at timestamp'}
    - {call: [rememberToken], sql: 'ALTER TABLE ${table} ADD remember_token string'}
    - {call: [morphs, '*Morphs'], sql: 'ALTER TABLE ${table} ADD ${1}_id integer, ADD ${1}_type string'}
    - {call: [foreign], column: '${1}', table: '${table}', lasting: true}
    - {call: ['on'], sql: 'ALTER TABLE ${table} ADD FOREIGN KEY (${column}) REFERENCES ${1}'}
    - {call: [renameColumn], sql: 'ALTER TABLE ${table} RENAME ${1} TO ${2}'}
    - {call: [dropColumn, dropConstrainedForeignId], sql: 'ALTER TABLE ${table} DROP ${args}'}
    - {call: [dropColumns], sql: 'ALTER TABLE ${1} DROP ${2}'}
    - {call: [dropTimestamps], sql: 'ALTER TABLE ${table} DROP created_at, DROP updated_at'}
    - {call: [dropSoftDeletes], sql: 'ALTER TABLE ${table} DROP deleted_at'}
    - {call: [rename], sql: 'ALTER TABLE ${1} RENAME TO ${2}'}
    - {call: [rename], sql: 'ALTER TABLE ${table} RENAME TO ${1}'}
    - {call: [drop, dropIfExists], sql: 'DROP TABLE ${1}'}

- name: Entity Framework
  extensions: [.cs]
  signs: [MigrationBuilder]
  rules:
    - {call: [CreateTable], table: '${1|name}', sql: 'CREATE TABLE IF NOT EXISTS ${table}'}
    - {call: [Column], sql: 'ALTER TABLE ${table} ADD ${name|target} ${type|none}'}
    - {call: [ForeignKey], sql: 'ALTER TABLE ${table} ADD CONSTRAINT ${name} FOREIGN KEY REFERENCES ${principalTable}'}
    - {call: [AddForeignKey], sql: 'ALTER TABLE ${arg.table} ADD CONSTRAINT ${name} FOREIGN KEY REFERENCES ${principalTable}'}
    - {call: [DropForeignKey], sql: 'ALTER TABLE ${2|arg.table} DROP CONSTRAINT ${1|name}'}
    - {call: [AddColumn], sql: 'ALTER TABLE ${2|arg.table} ADD ${1|name} ${type|none}'}
    - {call: [AlterColumn], sql: 'ALTER TABLE ${2|arg.table} MODIFY ${1|name} ${type}'}
    - {call: [RenameColumn], sql: 'ALTER TABLE ${2|arg.table} RENAME ${1|name} TO ${3|newName}'}
    - {call: [DropColumn], sql: 'ALTER TABLE ${2|arg.table} DROP ${1|name}'}
    - {call: [RenameTable], sql: 'ALTER TABLE ${1|name} RENAME TO ${newName}'}
    - {call: [DropTable], sql: 'DROP TABLE ${1|name}'}

- name: Sequelize
  extensions: &scripts [.js, .cjs, .mjs, .ts]
  signs: [queryInterface]
  rules:
    - {call: [createTable], sql: 'CREATE TABLE IF NOT EXISTS ${1}; ALTER TABLE ${1} ADD ${2:keys}'}
    - {call: [addColumn], sql: 'ALTER TABLE ${1} ADD ${2}'}
    - {call: [renameColumn], sql: 'ALTER TABLE ${1} RENAME ${2} TO ${3}'}
    - {call: [removeColumn], sql: 'ALTER TABLE ${1} DROP ${2}'}
    - {call: [renameTable], sql: 'ALTER TABLE ${1} RENAME TO ${2}'}
    - {call: [dropTable], sql: 'DROP TABLE ${1}'}

- name: Knex and Kysely
  extensions: *scripts
  signs: [.createTable, .alterTable, .dropTable, .renameTable, schema.table]
  rules:
    - {call: [createTable, createTableIfNotExists], table: '${1}', given: '2', sql: 'CREATE TABLE IF NOT EXISTS ${1}'}
    - {call: [createTable], table: '${1}', lasting: true, sql: 'CREATE TABLE IF NOT EXISTS ${1}'}
    - {call: [alterTable, table], table: '${1}', given: '2'}
    - {call: [alterTable], table: '${1}', lasting: true}
    - call: [increments, bigIncrements, string, text, integer, bigInteger, bigint, tinyint, smallint, float, double, decimal,
        boolean, date, datetime, dateTime, time, timestamp, binary, enu, enum, json, jsonb, uuid]
      within: [createTable, createTableIfNotExists, alterTable, table]
      sql: 'ALTER TABLE ${table} ADD ${1} ${call}'
    - {call: [increments, bigIncrements], sql: 'ALTER TABLE ${table} ADD id ${call}'}
    - {call: [addColumn, specificType], sql: 'ALTER TABLE ${table} ADD ${1} ${2|none}'}
    - {call: [timestamps], sql: 'ALTER TABLE ${table} ADD created_at timestamp, ADD updated_at timestamp'}
    - {call: [renameColumn], sql: 'ALTER TABLE ${table} RENAME ${1} TO ${2}'}
    - {call: [dropColumn, dropColumns], sql: 'ALTER TABLE ${table} DROP ${args}'}
    - {call: [renameTo], sql: 'ALTER TABLE ${table} RENAME TO ${1}'}
    - {call: [renameTable], sql: 'ALTER TABLE ${1} RENAME TO ${2}'}
    - {call: [dropTable, dropTableIfExists], sql: 'DROP TABLE ${1}'}

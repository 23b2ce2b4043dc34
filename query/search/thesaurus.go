package search

import (
	"slices"
	"strings"
)

// abbreviations are spellings of one word, separated by commas.
const abbreviations = `argument arg, parameter param, attribute attr, authentication auth authn,
authorization auth authz, configuration config conf cfg, connection conn, context ctx, database db,
directory dir folder, document doc, environment env, error err, exception exc, expression expr,
function fn, identifier id ident, implementation impl, index idx, initialize initialise init,
length len, library lib, manager mgr, maximum max, minimum min, message msg, number num, object obj,
package pkg, password passwd pwd, pointer ptr, previous prev, reference ref, request req,
response resp res, source src, destination dest dst, statement stmt, string str, synchronous sync,
asynchronous async, temporary temp tmp, transaction tx txn, utility util, value val, variable var,
buffer buf, command cmd, column col, character char, certificate cert, address addr, integer int,
boolean bool, dictionary dict, regex regexp, repository repo, specification spec, application app,
allocate alloc, callback cb, channel chan, descriptor fd, dependency dep, development dev, memory mem,
milliseconds ms millis, option opt, property prop, receive recv, socket sock, signature sig,
internationalization i18n, localization l10n, color colour, behavior behaviour, serialize serialise,
normalize normalise, optimize optimise, child children, iterator iter, generate gen, compare cmp,
calculate calc, position pos, sequence seq, table tbl, header hdr, packet pkt, interrupt irq,
information info, statistics stats, version ver, image img, button btn, event evt, element elem`

// synonyms are words that programmers use for one another, separated by commas.
const synonyms = `delete remove drop erase destroy discard, evict expire purge prune trim remove,
clean cleanup clear purge, create make build construct generate new, add insert append put,
get fetch retrieve load read, find search lookup locate resolve, save store persist write,
update modify change edit, check validate verify ensure, check test probe, detect notice discover,
decide determine choose select pick, decide should, guess infer detect, parse decode deserialize unmarshal,
serialize encode marshal dump, convert transform translate turn coerce cast, format render print,
start begin launch spawn, stop halt terminate shutdown kill, cancel abort interrupt, close release dispose free,
finish complete done end, run execute invoke call, send emit publish dispatch transmit, receive accept incoming,
open connect dial, error exception failure fail, throw raise panic, reject deny refuse forbid disallow invalid,
prevent block guard protect, allow permit whitelist, retry again attempt, wait block sleep await,
delay defer postpone, timeout deadline expire, old stale obsolete expired outdated, limit max bound cap,
limit throttle quota, size length capacity, big large huge size, grow expand resize extend, shrink shorten truncate trim,
sort order rank, merge combine join concat, split divide separate partition, copy clone duplicate,
same identical equal duplicate, compare equal diff, match satisfy, conflict collision clash ambiguous overlap,
replace substitute interpolate, escape quote sanitize, hide mask redact, secret sensitive credential,
collect gather accumulate aggregate, login signin logon authenticate, logout signout, signup register,
permission privilege access authorize, user account, config setting option preference, default fallback,
cache memoize, lock mutex, queue buffer backlog, list array slice, map dictionary, field attribute property member,
row record entry, job task work, listen subscribe observe watch, notify signal alert, handler callback listener,
route url endpoint, path filename, warn warning, log trace, hash digest checksum, encrypt cipher, compress gzip deflate,
unused dead idle, walk traverse visit iterate, attach bind register, fill populate apply, compute calculate,
parallel concurrent, missing absent, reset restore, undo rollback revert, skip ignore omit, show display render,
several multiple many, prepare setup initialize, count number, cycle circular loop, text string, lex tokenize scan`

// relativesOf lists the words that code may use in place of a word.
func relativesOf(word string) (spellings, alike []string) {
	root := stem(word)
	return groupsWith(abbreviations, root), groupsWith(synonyms, root)
}

func groupsWith(table, root string) (words []string) {
	// A stem keeps all but its last letter, which spares stemming the whole table.
	prefix := root[:max(len(root)-1, 1)]
	for group := range strings.SplitSeq(table, ",") {
		if !strings.Contains(group, prefix) {
			continue
		}
		members := strings.Fields(group)
		if slices.ContainsFunc(members, func(m string) bool { return strings.HasPrefix(m, prefix) && stem(m) == root }) {
			words = append(words, members...)
		}
	}
	return words
}

// irregular pairs the verb forms that a stemmer cannot undo with their verbs.
const irregular = `sent:send built:build written:write wrote:write thrown:throw threw:throw caught:catch found:find
hidden:hide chosen:choose kept:keep held:hold made:make ran:run taken:take given:give shown:show drawn:draw
lost:lose frozen:freeze broken:break bound:bind begun:begin known:know woken:wake stolen:steal rebuilt:rebuild
rewritten:rewrite overridden:override overwritten:overwrite grown:grow paid:pay indices:index`

func baseForm(word string) string {
	for pair := range strings.FieldsSeq(irregular) {
		if form, base, _ := strings.Cut(pair, ":"); form == word {
			return base
		}
	}
	return word
}

// irregularForms is the inverse of baseForm.
func irregularForms(word string) (forms []string) {
	root := stem(word)
	for pair := range strings.FieldsSeq(irregular) {
		if form, base, _ := strings.Cut(pair, ":"); base[0] == root[0] && stem(base) == root {
			forms = append(forms, form)
		}
	}
	return forms
}

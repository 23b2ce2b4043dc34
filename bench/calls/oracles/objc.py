"""Prints the calls that libclang resolves in the Objective-C under ROOT. c.py reads its functions and macros.

usage: objc.py ROOT. CFLAGS names the folders of GNUstep's headers and of the runtime's, and apple.h adds to them.
A message goes to the first body from the class that clang gives its receiver upwards, or else to the declaration.
"""

import re
import sys
import tempfile
from pathlib import Path

from clang.cindex import Cursor, Index
from clang.cindex import CursorKind as K

import c

CONTAINERS = {K.OBJC_INTERFACE_DECL, K.OBJC_IMPLEMENTATION_DECL, K.OBJC_CATEGORY_IMPL_DECL}
SELECTOR_WORD = re.compile(rb"\w+(?=\s*[:\]])|(?<=\.)[A-Za-z_]\w*")
ASSIGNED = re.compile(rb"\s*([-+*/|&]?=(?!=)|\+\+|--)")
PROPERTY = "<pseudo-object type>"
superclass: dict[str, str] = {}
classes: dict[str, list[tuple]] = {}
# where, the receiver's class, "im" or "cm", the selector, and the key and USR of what clang takes it for
messages: set[tuple[c.Place, str, str, str, tuple | None, str]] = set()
understood: set[c.Place] = set()


def note_superclasses(interface: Cursor) -> None:
    if interface.kind == K.OBJC_INTERFACE_DECL and interface.spelling not in superclass:
        superclass[interface.spelling] = ""
        for base in interface.get_children():
            if base.kind == K.OBJC_SUPER_CLASS_REF:
                superclass[interface.spelling] = base.spelling
                note_superclasses(base.referenced)


def class_of(receiver: Cursor | None, own: str, spelled: bytes) -> str:
    """It is "" or "id" if nothing is known, and names no class if only protocols are."""
    if spelled.startswith(b"super"):
        return superclass.get(own, "")
    if receiver is None:
        return ""
    if receiver.kind in (K.OBJC_CLASS_REF, K.TYPE_REF):
        return receiver.referenced.spelling
    while receiver.type.spelling == PROPERTY and receiver.kind != K.MEMBER_REF_EXPR:  # in parentheses
        receiver = next(receiver.get_children())
    typ = receiver.type
    if typ.spelling == PROPERTY and (member := receiver.referenced) is not None:
        typ = member.result_type if member.kind in c.METHODS else member.type
    note_superclasses(typ.get_canonical().get_pointee().get_declaration())
    name = re.sub(r"__kindof |const ", "", typ.get_canonical().spelling)
    if name == "Class" and re.match(rb"self\s+\w|self\.|\[self class\]\s*\w+\s*[:\]]", spelled):
        return own
    return re.match(r"id<|Class<|\w*", name)[0].removeprefix("Class")


def setter_of(name: str) -> str:
    return f"set{name[:1].upper()}{name[1:]}:"


def send(at: c.Place, receiver: str, side: str, selector: str, target: Cursor | None) -> None:
    declared = (c.key(target), target.get_usr()) if target is not None and target.kind in c.METHODS else (None, "")
    messages.add((at, receiver, side, selector, *declared))


def read(node: Cursor, own: str) -> None:
    (file, start), end, target = c.place(node.extent.start), c.place(node.extent.end)[1], node.referenced
    at, children = c.place(node.location, "Spelling"), list(node.get_children())
    if not file or target is None or at != c.place(node.location):  # the last is written in a macro
        return
    source, side = c.text(file), "cm" if target.kind == K.OBJC_CLASS_METHOD_DECL else "im"
    receiver = class_of(next(iter(children), None), own, source[start:end].removeprefix(b"[").lstrip())
    if receiver in ("id", ""):  # clang takes any method of that selector
        return
    if node.kind == K.OBJC_MESSAGE_EXPR and source[start : start + 1] == b"[":
        inner = [range(c.place(child.extent.start)[1], c.place(child.extent.end)[1]) for child in children]
        words = (m.start() for m in SELECTOR_WORD.finditer(source, start, end))
        understood.update((file, word) for word in words if not any(word in span for span in inner))
        send(at, receiver, side, target.spelling, target)
    elif target.kind == K.OBJC_PROPERTY_DECL or target.kind in c.METHODS:
        name, assigned = c.word(at), ASSIGNED.match(source, end)
        understood.add(at)
        if children and children[0].kind == K.OBJC_CLASS_REF or children and children[0].type.spelling == "Class":
            side = "cm"
        if assigned:
            send(at, receiver, side, setter_of(name), target if ":" in target.spelling else None)
        if not assigned or assigned[1] != b"=":
            send(at, receiver, side, name, target if ":" not in target.spelling else None)


def walk(parent: Cursor, own: str) -> None:
    for node in parent.get_children():
        if parent.kind == K.TRANSLATION_UNIT and not c.place(node.location)[0]:
            continue
        if node.kind == K.OBJC_INTERFACE_DECL:
            note_superclasses(node)
            file, offset, name = key = c.key(node)
            start, end = c.place(node.extent.start)[1], c.place(node.extent.end)[1]
            c.defs[key] = c.Def(file, c.line(file, offset), name, start, end, "class", "")
            classes.setdefault(name, []).append(key)
        elif node.kind in (K.OBJC_MESSAGE_EXPR, K.MEMBER_REF_EXPR):
            read(node, own)
        walk(node, re.search(r"\(c[sy]\)(\w+)", node.get_usr() + "(cs)_")[1] if node.kind in CONTAINERS else own)


def resolve() -> None:
    for at, receiver, side, selector, declared, usr in messages:
        if selector in ("alloc", "new"):
            c.sites.update((at, receiver, key, "", False) for key in set(classes.get(receiver, [])))
        while receiver and not c.bodies.get(f"c:objc(cs){receiver}({side}){selector}"):
            receiver = superclass.get(receiver, "")
        if receiver:
            usr = f"c:objc(cs){receiver}({side}){selector}"
        if receiver or declared in c.defs:
            c.sites.add((at, selector, None if receiver else declared, usr, True))
        else:
            c.sites.add((at, selector, None, "", False))


def rows() -> set[tuple]:
    found = c.report()
    for file in c.skipped:  # whatever looks like a selector or a property, and was not understood
        bodies = [d for d in c.defs.values() if d.file == file and d.kind != "class"]
        for m in SELECTOR_WORD.finditer(c.text(file)):
            if (file, m.start()) not in understood:
                caller = max((d for d in bodies if d.start <= m.start() < d.end), key=lambda d: d.start, default=None)
                word, where = m[0].decode(), (file, c.line(file, m.start()), caller.line if caller else 0)
                names = [word, setter_of(word)]
                if word in ("alloc", "new"):
                    names += re.findall(r"\w+", c.text(file)[: m.start()][-100:].decode(errors="replace"))[-1:]
                found |= {("#unresolved", *where, name) for name in names}
    return found


def stand_ins(folder: Path) -> None:
    """Serves <Framework/Name.h> from the tree if it has that header, and else as an empty file."""
    headers = {p.name: p for p in sorted(c.root.rglob("*.h"))}
    (folder / "objc").mkdir()
    (folder / "objc/blocks_runtime.h").touch()  # which GNUstep includes, and GCC's runtime lacks
    for path in [*c.root.rglob("*.[hm]"), *c.root.rglob("*.mm")]:
        for name in re.findall(r"#\s*(?:import|include)\s*<([\w/+-]+\.h)>", path.read_text(errors="replace")):
            header, own = folder / name, headers.get(Path(name).name)
            header.parent.mkdir(parents=True, exist_ok=True)
            header.write_text(f'#import "{own}"\n' if own else "")


if __name__ == "__main__":
    sys.setrecursionlimit(20_000)
    with tempfile.TemporaryDirectory() as folder:
        stand_ins(Path(folder))
        flags = ["-fobjc-runtime=macosx", "-fblocks", *c.common_flags(), f"-idirafter{folder}"]
        prefix, compiled = str(Path(__file__).with_name("apple.h").resolve()), f"{folder}/apple.pch"
        Index.create().parse(prefix, ["-xobjective-c-header", "-std=gnu11", *flags], options=0x2).save(compiled)
        for path in sorted(p for p in c.root.rglob("*") if p.suffix in (".m", ".mm", ".c")):
            first = ["-include-pch", compiled] if path.suffix == ".m" else ["-include", prefix]
            if unit := c.parse(path, flags + first, most_errors=1000):
                walk(unit, "")
    resolve()
    print("\n".join(sorted("\t".join(map(str, r)) for r in rows())))

// Prints the calls that the Scala 3 typer resolves in the Scala under ROOT; Scala 2 is read in migration mode.
// Calls that need a missing library are unresolved. The row format is described in ../README.md.
import dotty.tools.dotc.*, ast.tpd.*, core.Contexts.*, core.Flags.*, core.Symbols.*, core.NameOps.*, util.SourceFile
import java.nio.file.*
import scala.jdk.CollectionConverters.*

object Truth extends Driver:
  val otherPlatforms = raw"(.*/)?(project|js|native|(src|scala)-(js|native|2|2\.1[0-2]-?|2\.13-))/.*"
  val word = raw"""//.*|(?s:/\*.*?\*/)|(\w+(?:(?<=_)[=+!]+)?|[-+*/\\:<>=!&|^~%?]+)""".r
  val keywords = Set("else", "match", "try", "yield", "finally", "catch")
  def row(cells: Any*) = println(cells.mkString("\t"))

  override def main(args: Array[String]): Unit =
    val root = Path.of(args(0)).toRealPath()
    def relative(path: Any) = root.relativize(Path.of(path.toString)).toString
    val paths = Files.walk(root).iterator.asScala.map(_.toString)
      .filter(p => p.endsWith(".scala") && !relative(p).matches(otherPlatforms)).toArray.sorted
    val options = Array("-usejavacp", "-source:3.0-migration", "-Ystop-after:typer", "-nowarn")
    val (files, start) = setup(options ++ paths, initCtx.fresh).get
    val run = newCompiler(using start).newRun(using start.fresh.setReporter(new reporting.StoreReporter(null)))
    run.compile(files)
    given Context = run.runContext
    System.err.println(s"${ctx.reporter.errorCount} compile errors")

    def line(source: SourceFile, offset: Int) = source.offsetToLine(offset) + 1
    def name(s: Symbol) = (if s.isConstructor then s.owner else s).name.stripModuleClassSuffix.toString
    val defs = collection.mutable.Map[Symbol, (String, Int, String)]()
    for unit <- run.units do
      val source = unit.source
      row("#file", relative(source.path))
      unit.tpdTree.foreachSubTree:
        case d: MemberDef if d.span.exists && !d.symbol.isOneOf(Synthetic | Accessor) && !d.symbol.isAnonymousClass
            && !d.symbol.isPrimaryConstructor && !d.symbol.isAnonymousFunction
            && !d.name.toString.contains("$default") && (d.symbol.isClass || d.symbol.is(Method)) =>
          val (s, at) = (d.symbol, line(source, d.span.point))
          val kind = if s.isClass then "class" else if s.isConstructor then "constructor" else "function"
          defs(s) = (relative(source.path), at, name(s))
          row("#def", defs(s)._1, at, line(source, d.span.start), line(source, d.span.end - 1),
            if s.ownersIterator.drop(1).exists(_.isTerm) then "local-" + kind else kind, s.owner.id, name(s))
        case _ =>

    val names = defs.values.map(_._3).toSet
    for unit <- run.units do
      val (source, text) = (unit.source, String(unit.source.content))
      val understood = collection.mutable.Set[Int]()
      var bodies = List[(util.Spans.Span, Int)]()  // innermost first
      unit.tpdTree.foreachSubTree:
        case d: DefDef if defs.contains(d.symbol) =>
          bodies ::= (d.span, defs(d.symbol)._2)
          understood += d.span.point
        case _ =>
      bodies = bodies.sortBy((span, _) => span.end - span.start)
      def caller(at: Int) = bodies.find((s, _) => s.start <= at && at < s.end).fold(0)(_._2)
      def site(at: Int) = s"${relative(source.path)}\t${line(source, at)}\t${caller(at)}"
      def call(at: Int, target: Symbol, required: Boolean) =
        for (file, line, name) <- defs.get(target) do
          row((if required then "" else "#optional\t") + site(at), file, line, name)
      val implied = collection.mutable.Set[Tree]()  // the constructors of parents, and methods passed as values
      def isAdded(arg: Tree) = arg.isInstanceOf[Ident] && arg.symbol.is(Param)
        && arg.symbol.owner.isAnonymousFunction && (arg.span.isZeroExtent || arg.span.isSynthetic)
      unit.tpdTree.foreachSubTree:
        case t: Template => implied ++= t.parents.map(methPart)
        case t @ Apply(_, args) if args.nonEmpty && args.forall(isAdded) => implied += methPart(t)
        case _ =>
      unit.tpdTree.foreachSubTree:
        case t: RefTree if t.span.exists && t.symbol.is(Method, butNot = Accessor) && !t.tpe.widen.isError =>
          val (s, at) = (t.symbol, t.span.point)
          val written = text.startsWith(name(s), at) && t.span.end > at
          t match
            case Select(New(built), _) =>
              val afterNew = text.take(built.span.start).trim.endsWith("new")
              call(at, s.owner, !implied(t) && !s.owner.is(Module) && afterNew)
            case _ if s.isConstructor => call(at, s.owner, false)
            case Select(on, _) if name(s) == "apply" && !written =>
              val isObject = on.symbol.is(Module) && on.span.end > on.span.start
              call(at, s, isObject)
              if isObject then
                understood += on.span.point
                call(at, on.symbol.moduleClass, false)
                call(at, on.symbol.companionClass, s.is(Synthetic))
            case _ => call(at, s, written && !implied(t)); if s.is(Synthetic) then call(at, s.owner, false)
          if written && (defs.contains(s) || !s.isDefinedInCurrentRun) then
            understood += at
            if !defs.contains(s) then row("#outside", site(at), name(s))
        case _ =>
      // Any other word may be a call that the typer gave up on, or that goes to a value.
      for m <- word.findAllMatchIn(text) if m.group(1) != null && !understood(m.start)
          && !Set("if", "while", "for")(m.matched) do
        val applied = text.slice(m.end, m.end + 2).matches("(?s)[(\\[{].*| \\{")
        if applied || names(m.matched) then row("#unresolved", site(m.start), m.matched)
        if applied && m.matched.head.isLetter && !keywords(m.matched) then row("#unresolved", site(m.start), "apply")

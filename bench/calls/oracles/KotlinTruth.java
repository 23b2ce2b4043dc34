import com.intellij.openapi.util.Disposer;
import com.intellij.psi.PsiElement;
import com.intellij.psi.util.PsiTreeUtil;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import org.jetbrains.kotlin.cli.common.config.ContentRootsKt;
import org.jetbrains.kotlin.cli.common.messages.MessageCollector;
import org.jetbrains.kotlin.cli.jvm.compiler.*;
import org.jetbrains.kotlin.cli.jvm.config.JvmContentRootsKt;
import org.jetbrains.kotlin.config.*;
import org.jetbrains.kotlin.descriptors.*;
import org.jetbrains.kotlin.descriptors.impl.TypeAliasConstructorDescriptor;
import org.jetbrains.kotlin.lexer.KtTokens;
import org.jetbrains.kotlin.psi.*;
import org.jetbrains.kotlin.resolve.*;
import org.jetbrains.kotlin.resolve.calls.model.*;
import org.jetbrains.kotlin.resolve.calls.util.CallUtilKt;
import org.jetbrains.kotlin.types.error.ErrorUtils;

/**
 * Prints the calls that the Kotlin compiler's classic front end resolves in the Kotlin under ROOT, as one JVM module.
 * usage: KotlinTruth.java KOTLIN_LIB_DIR ROOT. The row format is described in ../README.md.
 */
public class KotlinTruth {
  static final String OTHER_PLATFORMS =
      "(?i)(.*/)?(js|native|nonJvm|wasm|wasi|unix|linux|apple|mingw|nodefile|[\\w-]*-(js|native|wasi|node))[\\w-]*/.*";
  static final PrintWriter out = new PrintWriter(System.out);
  static final Map<String, KtNamedDeclaration> expected = new HashMap<>();
  static Path root;
  static BindingContext context;

  public static void main(String[] args) throws IOException {
    root = Path.of(args[1]).toRealPath();
    var config = new CompilerConfiguration();
    config.put(CommonConfigurationKeys.MESSAGE_COLLECTOR_KEY, MessageCollector.Companion.getNONE());
    config.put(CommonConfigurationKeys.MODULE_NAME, "tree");
    config.put(JVMConfigurationKeys.JDK_HOME, new File(System.getProperty("java.home")));
    config.put(CommonConfigurationKeys.LANGUAGE_VERSION_SETTINGS, new LanguageVersionSettingsImpl(
        LanguageVersion.KOTLIN_1_9, ApiVersion.LATEST_STABLE,
        Map.of(AnalysisFlags.getSkipMetadataVersionCheck(), true),
        Map.of(LanguageFeature.MultiPlatformProjects, LanguageFeature.State.ENABLED)));
    for (var jar : List.of("kotlin-stdlib.jar", "kotlin-test.jar"))
      JvmContentRootsKt.addJvmClasspathRoot(config, new File(args[0], jar));
    for (var path : Files.walk(root).sorted().toList()) {
      String file = root.relativize(path).toString();
      if (file.endsWith(".kt") && !file.matches(OTHER_PLATFORMS))
        ContentRootsKt.addKotlinSourceRoot(config, path.toString(), file.contains("common"), null);
      if (file.endsWith("/java")) JvmContentRootsKt.addJavaSourceRoot(config, path.toFile());
    }
    var env = KotlinCoreEnvironment.createForProduction(
        Disposer.newDisposable(), config, EnvironmentConfigFiles.JVM_CONFIG_FILES);
    context = TopDownAnalyzerFacadeForJVM.analyzeFilesWithJavaIntegration(
        env.getProject(), env.getSourceFiles(), new NoScopeRecordCliBindingTrace(env.getProject()),
        config, env::createPackagePartProvider).getBindingContext();
    for (var file : env.getSourceFiles())
      for (var d : PsiTreeUtil.findChildrenOfType(file, KtNamedDeclaration.class))
        if (isDef(d) && isExpected(d)) expected.putIfAbsent(identity(d), d);
    for (var file : env.getSourceFiles()) {
      row("#file", file(file));
      for (var e : PsiTreeUtil.findChildrenOfType(file, KtElement.class)) {
        if (e instanceof KtNamedDeclaration d && isDef(d)) define(d);
        if (e instanceof KtCallElement c && c.getCalleeExpression() != null)
          call(c, c.getCalleeExpression(), e instanceof KtCallExpression);
        if (e instanceof KtOperationReferenceExpression o)
          call(o, o, o.getReferencedNameElementType() == KtTokens.IDENTIFIER);
        if (e instanceof KtArrayAccessExpression) call(e, e, false);
        if (e instanceof KtCallableReferenceExpression r)
          call(r.getCallableReference(), r.getCallableReference(), false);
      }
    }
    out.flush();
    System.exit(0);
  }

  static void row(Object... cells) {
    out.println(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining("\t")));
  }
  static String file(PsiElement e) {
    return root.relativize(Path.of(e.getContainingFile().getVirtualFile().getPath())).toString();
  }
  static int line(PsiElement e, int offset) {
    return e.getContainingFile().getViewProvider().getDocument().getLineNumber(offset) + 1;
  }
  static int line(PsiElement e) { return line(e, e.getTextOffset()); }
  static String where(KtNamedDeclaration d) { return file(d) + "\t" + line(d) + "\t" + d.getName(); }
  static boolean isExpected(KtDeclaration d) {
    return d != null && (d.hasModifier(KtTokens.EXPECT_KEYWORD)
        || isExpected(PsiTreeUtil.getParentOfType(d, KtClassOrObject.class)));
  }

  static boolean isDef(PsiElement e) {
    return e instanceof KtNamedDeclaration d && d.getName() != null
        && (d instanceof KtNamedFunction || d instanceof KtSecondaryConstructor
            || d instanceof KtClassOrObject || d instanceof KtProperty p && !p.getAccessors().isEmpty());
  }

  static String identity(KtNamedDeclaration d) {
    var receiver = d instanceof KtCallableDeclaration c ? c.getReceiverTypeReference() : null;
    return (d instanceof KtClassOrObject) + " " + (receiver == null ? "" : receiver.getText()) + " " + d.getFqName();
  }

  static void define(KtNamedDeclaration d) {
    String kind = d instanceof KtClassOrObject ? "class"
        : d instanceof KtSecondaryConstructor ? "constructor" : "function";
    row("#def", file(d), line(d),
        line(d, d.getTextRange().getStartOffset()), line(d, d.getTextRange().getEndOffset()),
        KtPsiUtil.isLocal(d) ? "local-" + kind : kind, d.getParent().getTextRange().getStartOffset(), d.getName());
    // expect and actual are one callee.
    var twin = d.getFqName() == null || kind.equals("constructor") ? null : expected.get(identity(d));
    if (twin != null && twin.getContainingFile() != d.getContainingFile()) row("#same", where(d), where(twin));
  }

  static void call(KtElement call, PsiElement at, boolean required) {
    PsiElement caller = PsiTreeUtil.findFirstParent(call, e -> isDef(e) && !(e instanceof KtClassOrObject));
    String site = file(at) + "\t" + line(at) + "\t" + (caller == null ? 0 : line(caller));
    String name = at instanceof KtArrayAccessExpression ? "get" : at.getText().replaceAll("(?s)[<(].*|\\s+", "");
    ResolvedCall<?> resolved = CallUtilKt.getResolvedCall(call, context);
    if (resolved == null || ErrorUtils.isError(resolved.getResultingDescriptor())) {
      if (name.matches(".*\\w.*")) row("#unresolved", site, name);
      return;
    }
    DeclarationDescriptor target = resolved.getResultingDescriptor();
    if (target instanceof TypeAliasConstructorDescriptor alias) target = alias.getUnderlyingConstructorDescriptor();
    if (target instanceof ConstructorDescriptor c) target = c.getConstructedClass();
    var all = target instanceof CallableMemberDescriptor m
            && m.getKind() == CallableMemberDescriptor.Kind.FAKE_OVERRIDE
        ? DescriptorUtils.getAllOverriddenDeclarations(m).stream().map(d -> (DeclarationDescriptor) d).toList()
        : List.of(target);
    if (target instanceof CallableMemberDescriptor m) target = DescriptorUtils.unwrapFakeOverride(m);
    // A call that does not type-check, as when an argument's library is missing, has only a guess for its callee.
    boolean certain = resolved.getStatus().isSuccess() && !(resolved instanceof VariableAsFunctionResolvedCall);
    PsiElement source = DescriptorToSourceUtils.descriptorToDeclaration(target.getOriginal());
    boolean written = isDef(source)
        && (source instanceof KtClassOrObject) == (target instanceof ClassDescriptor);
    if (isDef(source))
      row((required && certain && written ? "" : "#optional\t") + site, where((KtNamedDeclaration) source));
    if (all.size() > 1)  // inherited by several ways
      for (var d : all)
        if (DescriptorToSourceUtils.descriptorToDeclaration(d.getOriginal()) instanceof KtNamedFunction f)
          row("#optional", site, where(f));
    // An actual typealias may lead out of the tree.
    boolean mayBeExpected = !isDef(source) && expected.values().stream().anyMatch(d -> name.equals(d.getName()));
    if (!certain || mayBeExpected || source != null && !isDef(source)) row("#unresolved", site, name);
    else if (source == null) row("#outside", site, name);
  }
}

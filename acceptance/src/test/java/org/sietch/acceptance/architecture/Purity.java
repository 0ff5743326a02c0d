package org.sietch.acceptance.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** What code that is replayed must not do, since a replay has to come out the same. */
final class Purity {
    static final ArchRule NO_CLOCK = noAccessTo(
            "a clock",
            "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)\\(.*",
            "java\\.time\\.(Clock\\.|InstantSource\\.|\\w+\\.now\\().*",
            "java\\.util\\.(Date|Calendar)\\..*");

    static final ArchRule NO_THREAD = noAccessTo(
            "threads",
            "java\\.lang\\.(Thread|ThreadLocal)\\..*",
            "java\\.util\\.Timer\\..*",
            "java\\.util\\.concurrent\\.\\w*(Executor|Future|ForkJoin)\\w*\\..*",
            "java\\..*\\.(parallel|parallelStream)\\(\\)");

    static final ArchRule NO_UNSEEDED_CHANCE = noAccessTo(
            "unseeded randomness",
            "java\\.lang\\.(Strict)?Math\\.random\\(\\)",
            "java\\.util\\.(Splittable)?Random\\.<init>\\(\\)",
            "java\\.util\\.random\\.RandomGenerator\\.(getDefault|of)\\(.*",
            "java\\.(security\\.SecureRandom|util\\.concurrent\\.ThreadLocalRandom)\\..*",
            "java\\.util\\.UUID\\.randomUUID\\(\\)",
            "java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)");

    static final ArchRule NO_FILE_OR_SOCKET =
            noAccessTo("files or sockets", "java\\.(nio\\.file|nio\\.channels|net|sql)\\..*", "java\\.io\\.File.*");

    static final ArchRule NO_MUTABLE_STATIC_FIELD = noFields().should(mutableAndStatic());

    /** A final field of type List may still hold an ArrayList. */
    static final ArchRule NO_MUTABLE_STATIC_CONTENT = noClasses()
            .should()
            .callConstructorWhere(describe(
                    "a static initializer makes something mutable",
                    (JavaConstructorCall call) -> call.getOrigin().getName().equals("<clinit>")
                            && !call.isDeclaredInLambda()
                            && isMutable(call.getTargetOwner())));

    static final List<ArchRule> ALL = List.of(
            NO_CLOCK,
            NO_THREAD,
            NO_UNSEEDED_CHANCE,
            NO_FILE_OR_SOCKET,
            NO_MUTABLE_STATIC_FIELD,
            NO_MUTABLE_STATIC_CONTENT);

    private Purity() {}

    private static ArchRule noAccessTo(String what, String... members) {
        Pattern forbidden = Pattern.compile(String.join("|", members));
        return noClasses()
                .should()
                .accessTargetWhere(describe(
                        "it uses " + what,
                        (JavaAccess<?> access) -> forbidden
                                .matcher(access.getTarget().getFullName())
                                .matches()));
    }

    private static ArchCondition<JavaField> mutableAndStatic() {
        return ArchConditions.be(describe(
                "static, and reassignable or an array",
                (JavaField field) -> field.getModifiers().contains(STATIC)
                        && !field.getModifiers().contains(SYNTHETIC)
                        && (!field.getModifiers().contains(FINAL)
                                || field.getRawType().isArray())));
    }

    private static boolean isMutable(JavaClass type) {
        return type.getPackageName().startsWith("java.")
                && (type.isAssignableTo(Collection.class)
                        || type.isAssignableTo(Map.class)
                        || type.isAssignableTo(RandomGenerator.class)
                        || type.getPackageName().endsWith(".atomic"));
    }
}

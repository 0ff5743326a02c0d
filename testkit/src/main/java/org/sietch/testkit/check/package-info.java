/** What {@code sietch plugin check} runs: one bundle's ids and texts beside the others', and audited games with it. */
package org.sietch.testkit.check;

/** The checks that every bundle inherits: limits, reloading, refusals and twins. */
package org.sietch.testkit.audit;

/** What a rule sees of a game: the {@link org.sietch.kernel.Table} it reads and the verbs that change it. */
package org.sietch.kernel;

/** Battles: their sides and plans, the steps that bundles join, and the queries that decide them. */
package org.sietch.api.battle;

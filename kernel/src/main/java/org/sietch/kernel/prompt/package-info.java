/** Choices as data. One description validates an answer, drives the bots and draws the controls. */
package org.sietch.kernel.prompt;

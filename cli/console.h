// What a Windows console needs so that the command acts as it does elsewhere.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

/// Has the console show UTF-8 until the command ends. Elsewhere it does nothing.
void cli_prepare_console(void);

#endif

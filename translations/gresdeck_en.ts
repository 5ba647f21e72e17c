<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>gresdeck::Tr</name>
    <message numerus="yes">
        <source>%n row(s) of Slurm&apos;s answer could not be read.</source>
        <translation>
            <numerusform>%n row of Slurm&apos;s answer could not be read.</numerusform>
            <numerusform>%n rows of Slurm&apos;s answer could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>nvidia-smi shows %1 of the job&apos;s %n GPU(s).</source>
        <translation>
            <numerusform>nvidia-smi shows %1 of the job&apos;s %n GPU.</numerusform>
            <numerusform>nvidia-smi shows %1 of the job&apos;s %n GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %n job(s)</source>
        <translation>
            <numerusform>Cancel %n job</numerusform>
            <numerusform>Cancel %n jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %n job(s).</source>
        <translation>
            <numerusform>Cancelled %n job.</numerusform>
            <numerusform>Cancelled %n jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) will stop at once and lose unsaved work.</source>
        <translation>
            <numerusform>%n job will stop at once and lose unsaved work.</numerusform>
            <numerusform>%n jobs will stop at once and lose unsaved work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) belong to somebody else.</source>
        <translation>
            <numerusform>%n job belongs to somebody else.</numerusform>
            <numerusform>%n jobs belong to somebody else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain %n node(s)</source>
        <translation>
            <numerusform>Drain %n node</numerusform>
            <numerusform>Drain %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resume %n node(s)</source>
        <translation>
            <numerusform>Resume %n node</numerusform>
            <numerusform>Resume %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster did not answer within %n second(s).</source>
        <translation>
            <numerusform>The cluster did not answer within %n second.</numerusform>
            <numerusform>The cluster did not answer within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n job</numerusform>
            <numerusform>%n jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the last %Ln line(s) can be seen and searched</source>
        <translation>
            <numerusform>Only the last %Ln line can be seen and searched</numerusform>
            <numerusform>Only the last %Ln lines can be seen and searched</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list has %n host(s) from your SSH configuration.</source>
        <translation>
            <numerusform>The list has %n host from your SSH configuration.</numerusform>
            <numerusform>The list has %n hosts from your SSH configuration.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n line(s)?</source>
        <translation>
            <numerusform>Paste %n line?</numerusform>
            <numerusform>Paste %n lines?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) will close, and what you started there will end.</source>
        <translation>
            <numerusform>%n shell will close, and what you started there will end.</numerusform>
            <numerusform>%n shells will close, and what you started there will end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transfer(s) or forwarded port(s) will stop.</source>
        <translation>
            <numerusform>%n transfer or forwarded port will stop.</numerusform>
            <numerusform>%n transfers or forwarded ports will stop.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stopped after %n second(s)</source>
        <translation>
            <numerusform>stopped after %n second</numerusform>
            <numerusform>stopped after %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run on %n node(s)</source>
        <translation>
            <numerusform>Run on %n node</numerusform>
            <numerusform>Run on %n nodes</numerusform>
        </translation>
    </message>
</context>
</TS>

/**
 * @generated SignedSource<<1da8f7ae5eac128b601e3c9290b1b322>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EvidenceOutcome = "FAILED" | "GATHERED" | "SKIPPED";
export type EvidencePart = "CERTIFICATE" | "DNS" | "DOMAIN_RECORD" | "HOST_RECORD" | "PAGE" | "SCREENSHOT";
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type EvidencePanel_takedown$data = {
  readonly evidence: ReadonlyArray<{
    readonly facts: ReadonlyArray<{
      readonly label: string;
      readonly value: string;
    }>;
    readonly file: {
      readonly " $fragmentSpreads": FragmentRefs<"FileLink_media">;
    } | null | undefined;
    readonly gatheredAt: string;
    readonly note: string | null | undefined;
    readonly outcome: EvidenceOutcome;
    readonly part: EvidencePart;
    readonly run: number;
  }> | null | undefined;
  readonly evidenceStatus: EvidenceStatus;
  readonly host: string;
  readonly id: string;
  readonly status: TakedownStatus;
  readonly " $fragmentType": "EvidencePanel_takedown";
};
export type EvidencePanel_takedown$key = {
  readonly " $data"?: EvidencePanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"EvidencePanel_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "EvidencePanel_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "evidenceStatus",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownEvidence",
      "kind": "LinkedField",
      "name": "evidence",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "run",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "part",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "outcome",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "note",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "gatheredAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "TakedownFact",
          "kind": "LinkedField",
          "name": "facts",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "value",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Media",
          "kind": "LinkedField",
          "name": "file",
          "plural": false,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "FileLink_media"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "e26e1e9a28dcd2824c5963c139ad639f";

export default node;

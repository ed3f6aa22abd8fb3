/**
 * @generated SignedSource<<262cd836fe9b89e9c3f6e7ee381c21c9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type DiagnosisStatus = "FAILED" | "NOT_CONFIGURED" | "PASSED";
import type { FragmentRefs } from "relay-runtime";
export type DiagnosticRow_diagnostic$data = {
  readonly method: string;
  readonly name: string;
  readonly result: {
    readonly durationMs: number;
    readonly finding: string;
    readonly remedy: string | null | undefined;
    readonly status: DiagnosisStatus;
    readonly triedAt: string;
  } | null | undefined;
  readonly " $fragmentType": "DiagnosticRow_diagnostic";
};
export type DiagnosticRow_diagnostic$key = {
  readonly " $data"?: DiagnosticRow_diagnostic$data;
  readonly " $fragmentSpreads": FragmentRefs<"DiagnosticRow_diagnostic">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DiagnosticRow_diagnostic",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "method",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Diagnosis",
      "kind": "LinkedField",
      "name": "result",
      "plural": false,
      "selections": [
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
          "name": "finding",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "remedy",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "durationMs",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "triedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Diagnostic",
  "abstractKey": null
};

(node as any).hash = "496d6b60ddfbfb03ea701f7bd27bbe31";

export default node;

/**
 * @generated SignedSource<<291c5d1af0fe5004defe5607a80db491>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Safety = "PENDING" | "SAFE" | "UNSAFE";
import type { FragmentRefs } from "relay-runtime";
export type Verdict_result$data = {
  readonly aiAnalysis: {
    readonly category: string;
    readonly isSafe: boolean;
    readonly model: string;
    readonly summary: string;
  } | null | undefined;
  readonly analystVerdict: {
    readonly analyst: {
      readonly name: string;
    } | null | undefined;
    readonly createdAt: string;
    readonly isSafe: boolean;
    readonly note: string;
  } | null | undefined;
  readonly safety: Safety;
  readonly " $fragmentType": "Verdict_result";
};
export type Verdict_result$key = {
  readonly " $data"?: Verdict_result$data;
  readonly " $fragmentSpreads": FragmentRefs<"Verdict_result">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isSafe",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Verdict_result",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "safety",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AiAnalysis",
      "kind": "LinkedField",
      "name": "aiAnalysis",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "category",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "summary",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "model",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AnalystVerdict",
      "kind": "LinkedField",
      "name": "analystVerdict",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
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
          "name": "createdAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "User",
          "kind": "LinkedField",
          "name": "analyst",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "DarkWebResult",
  "abstractKey": null
};
})();

(node as any).hash = "b4ed522058afd56cee361f82222e2584";

export default node;

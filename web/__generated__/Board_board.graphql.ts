/**
 * @generated SignedSource<<a1e84c32a19daf952ba44496ad883f56>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskStatus = "IGNORED" | "INVESTIGATING" | "MITIGATING" | "OPEN" | "RESOLVED";
import type { FragmentRefs } from "relay-runtime";
export type Board_board$data = {
  readonly __id: string;
  readonly columns: ReadonlyArray<{
    readonly cards: {
      readonly nodes: ReadonlyArray<{
        readonly name: string;
        readonly riskCount: number;
        readonly " $fragmentSpreads": FragmentRefs<"Card_group">;
      }>;
      readonly totalCount: number;
      readonly unlistedCount: number;
    } | null | undefined;
    readonly riskCount: number;
    readonly status: RiskStatus;
  }>;
  readonly " $fragmentType": "Board_board";
};
export type Board_board$key = {
  readonly " $data"?: Board_board$data;
  readonly " $fragmentSpreads": FragmentRefs<"Board_board">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "riskCount",
  "storageKey": null
};
return {
  "argumentDefinitions": [
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "first"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "Board_board",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskColumn",
      "kind": "LinkedField",
      "name": "columns",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": [
            {
              "kind": "Variable",
              "name": "first",
              "variableName": "first"
            }
          ],
          "concreteType": "RiskGroupConnection",
          "kind": "LinkedField",
          "name": "cards",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "totalCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "unlistedCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "RiskGroup",
              "kind": "LinkedField",
              "name": "nodes",
              "plural": true,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "name",
                  "storageKey": null
                },
                (v0/*:: as any*/),
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "Card_group"
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "kind": "ClientExtension",
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "__id",
          "storageKey": null
        }
      ]
    }
  ],
  "type": "RiskBoard",
  "abstractKey": null
};
})();

(node as any).hash = "c9cec6143609d9be8900c9ad5490a53a";

export default node;

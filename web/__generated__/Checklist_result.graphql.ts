/**
 * @generated SignedSource<<82d4235495fa898f4e743a62184f1b84>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Checklist_result$data = {
  readonly checklist: ReadonlyArray<{
    readonly __id: string;
    readonly detail: string;
    readonly isDone: boolean;
    readonly key: string;
    readonly site: string | null | undefined;
    readonly title: string;
  }>;
  readonly " $fragmentType": "Checklist_result";
};
export type Checklist_result$key = {
  readonly " $data"?: Checklist_result$data;
  readonly " $fragmentSpreads": FragmentRefs<"Checklist_result">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Checklist_result",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "ChecklistStep",
      "kind": "LinkedField",
      "name": "checklist",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "key",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "title",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "site",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "detail",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isDone",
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
      "storageKey": null
    }
  ],
  "type": "DarkWebResult",
  "abstractKey": null
};

(node as any).hash = "ef22fcfcc0eb5ad8b5056fcb96a35e52";

export default node;

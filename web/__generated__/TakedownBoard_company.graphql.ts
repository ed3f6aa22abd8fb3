/**
 * @generated SignedSource<<3fca2bf151b6e2727f72fe71c0e0bcdd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TakedownBoard_company$data = {
  readonly finished: {
    readonly " $fragmentSpreads": FragmentRefs<"TakedownBoard_column">;
  } | null | undefined;
  readonly open: {
    readonly " $fragmentSpreads": FragmentRefs<"TakedownBoard_column">;
  } | null | undefined;
  readonly started: {
    readonly " $fragmentSpreads": FragmentRefs<"TakedownBoard_column">;
  } | null | undefined;
  readonly takedownCredits: {
    readonly remaining: number | null | undefined;
  } | null | undefined;
  readonly " $fragmentType": "TakedownBoard_company";
};
export type TakedownBoard_company$key = {
  readonly " $data"?: TakedownBoard_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"TakedownBoard_company">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "kind": "Variable",
  "name": "search",
  "variableName": "search"
},
v1 = {
  "kind": "Variable",
  "name": "first",
  "variableName": "cards"
},
v2 = [
  {
    "args": null,
    "kind": "FragmentSpread",
    "name": "TakedownBoard_column"
  }
];
return {
  "argumentDefinitions": [
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "cards"
    },
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "search"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "TakedownBoard_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "TakedownCredits",
      "kind": "LinkedField",
      "name": "takedownCredits",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "remaining",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": "open",
      "args": [
        {
          "fields": [
            (v0/*:: as any*/),
            {
              "kind": "Literal",
              "name": "statuses",
              "value": [
                "OPEN"
              ]
            }
          ],
          "kind": "ObjectValue",
          "name": "filter"
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "TakedownConnection",
      "kind": "LinkedField",
      "name": "takedowns",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": "started",
      "args": [
        {
          "fields": [
            (v0/*:: as any*/),
            {
              "kind": "Literal",
              "name": "statuses",
              "value": [
                "STARTED"
              ]
            }
          ],
          "kind": "ObjectValue",
          "name": "filter"
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "TakedownConnection",
      "kind": "LinkedField",
      "name": "takedowns",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": "finished",
      "args": [
        {
          "fields": [
            (v0/*:: as any*/),
            {
              "kind": "Literal",
              "name": "statuses",
              "value": [
                "FINISHED"
              ]
            }
          ],
          "kind": "ObjectValue",
          "name": "filter"
        },
        (v1/*:: as any*/)
      ],
      "concreteType": "TakedownConnection",
      "kind": "LinkedField",
      "name": "takedowns",
      "plural": false,
      "selections": (v2/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};
})();

(node as any).hash = "63f7ede22834570e2f0f5df179c60c0b";

export default node;

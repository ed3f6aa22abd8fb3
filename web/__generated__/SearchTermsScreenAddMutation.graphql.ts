/**
 * @generated SignedSource<<16ebbe2f108906f2d3fec283387ae66c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SearchChannel = "BOTH" | "DARK_WEB" | "SURFACE_WEB";
export type SearchTermAddInput = {
  channel?: SearchChannel | null | undefined;
  companyId?: string | null | undefined;
  label: string;
};
export type SearchTermsScreenAddMutation$variables = {
  input: SearchTermAddInput;
};
export type SearchTermsScreenAddMutation$data = {
  readonly searchTermAdd: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type SearchTermsScreenAddMutation = {
  response: SearchTermsScreenAddMutation$data;
  variables: SearchTermsScreenAddMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "SearchTermPayload",
    "kind": "LinkedField",
    "name": "searchTermAdd",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SearchTermsScreenAddMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SearchTermsScreenAddMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1d2066cdb357fa0800f32a40ae0e4700",
    "id": null,
    "metadata": {},
    "name": "SearchTermsScreenAddMutation",
    "operationKind": "mutation",
    "text": "mutation SearchTermsScreenAddMutation(\n  $input: SearchTermAddInput!\n) {\n  searchTermAdd(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "3d515800bd71580c36efa4b7ccdc5cf9";

export default node;

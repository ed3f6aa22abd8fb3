/**
 * @generated SignedSource<<9df3f19107a98a9a470da463ada7d1b8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ScopeRangeAddInput = {
  companyId?: string | null | undefined;
  label?: string | null | undefined;
  value: string;
};
export type RangesScreenAddMutation$variables = {
  input: ScopeRangeAddInput;
};
export type RangesScreenAddMutation$data = {
  readonly scopeRangeAdd: {
    readonly range: {
      readonly value: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RangesScreenAddMutation = {
  response: RangesScreenAddMutation$data;
  variables: RangesScreenAddMutation$variables;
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
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v3 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "RangesScreenAddMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeRangePayload",
        "kind": "LinkedField",
        "name": "scopeRangeAdd",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeRange",
            "kind": "LinkedField",
            "name": "range",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RangesScreenAddMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeRangePayload",
        "kind": "LinkedField",
        "name": "scopeRangeAdd",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeRange",
            "kind": "LinkedField",
            "name": "range",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "e34a6ee30ed07f957f78d939b81e6d4a",
    "id": null,
    "metadata": {},
    "name": "RangesScreenAddMutation",
    "operationKind": "mutation",
    "text": "mutation RangesScreenAddMutation(\n  $input: ScopeRangeAddInput!\n) {\n  scopeRangeAdd(input: $input) {\n    range {\n      value\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c6381c0c8e7e57e025884981374e426b";

export default node;

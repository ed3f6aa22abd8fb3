/**
 * @generated SignedSource<<07c1842bc9463d4ec5c985c27b4fe8c0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PeopleScopeUpdateInput = {
  companyId: string;
  isAutoScopeOn?: boolean | null | undefined;
  isStrict?: boolean | null | undefined;
};
export type ScopeSwitchesMutation$variables = {
  input: PeopleScopeUpdateInput;
};
export type ScopeSwitchesMutation$data = {
  readonly peopleScopeUpdate: {
    readonly company: {
      readonly " $fragmentSpreads": FragmentRefs<"ScopeSwitches_company">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type ScopeSwitchesMutation = {
  response: ScopeSwitchesMutation$data;
  variables: ScopeSwitchesMutation$variables;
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
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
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
    "name": "ScopeSwitchesMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "PeopleScopePayload",
        "kind": "LinkedField",
        "name": "peopleScopeUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "ScopeSwitches_company"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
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
    "name": "ScopeSwitchesMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "PeopleScopePayload",
        "kind": "LinkedField",
        "name": "peopleScopeUpdate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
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
                "concreteType": "PeopleScope",
                "kind": "LinkedField",
                "name": "peopleScope",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isAutoScopeOn",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isStrict",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "5d5de0dc49a3819d90807e401908b62e",
    "id": null,
    "metadata": {},
    "name": "ScopeSwitchesMutation",
    "operationKind": "mutation",
    "text": "mutation ScopeSwitchesMutation(\n  $input: PeopleScopeUpdateInput!\n) {\n  peopleScopeUpdate(input: $input) {\n    company {\n      ...ScopeSwitches_company\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment ScopeSwitches_company on Company {\n  id\n  peopleScope {\n    isAutoScopeOn\n    isStrict\n  }\n}\n"
  }
};
})();

(node as any).hash = "97b8c2a38c6c1028ba4a3657c448a8ba";

export default node;

/**
 * @generated SignedSource<<289fc50220c92f1eab0b8bc4d9633ee3>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ScopeDomainAddInput = {
  companyId?: string | null | undefined;
  value: string;
};
export type AddDomainMutation$variables = {
  input: ScopeDomainAddInput;
};
export type AddDomainMutation$data = {
  readonly scopeDomainAdd: {
    readonly domain: {
      readonly " $fragmentSpreads": FragmentRefs<"DomainAdded_domain" | "VerifyDrawer_domain">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AddDomainMutation = {
  response: AddDomainMutation$data;
  variables: AddDomainMutation$variables;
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
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "AddDomainMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeDomainPayload",
        "kind": "LinkedField",
        "name": "scopeDomainAdd",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeDomain",
            "kind": "LinkedField",
            "name": "domain",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "DomainAdded_domain"
              },
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "VerifyDrawer_domain"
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
    "name": "AddDomainMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ScopeDomainPayload",
        "kind": "LinkedField",
        "name": "scopeDomainAdd",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ScopeDomain",
            "kind": "LinkedField",
            "name": "domain",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unicode",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isVerified",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "verifiedThrough",
                "storageKey": null
              },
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
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "scanObstacle",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  (v3/*:: as any*/)
                ],
                "storageKey": null
              },
              (v3/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "concreteType": "VerificationRecord",
                "kind": "LinkedField",
                "name": "dnsRecord",
                "plural": false,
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
                    "name": "value",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "verificationEmails",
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
    "cacheID": "fac41da02e6250eca084e79c7dd62b37",
    "id": null,
    "metadata": {},
    "name": "AddDomainMutation",
    "operationKind": "mutation",
    "text": "mutation AddDomainMutation(\n  $input: ScopeDomainAddInput!\n) {\n  scopeDomainAdd(input: $input) {\n    domain {\n      ...DomainAdded_domain\n      ...VerifyDrawer_domain\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nfragment DnsProof_domain on ScopeDomain {\n  id\n  unicode\n  dnsRecord {\n    name\n    value\n  }\n}\n\nfragment DomainAdded_domain on ScopeDomain {\n  unicode\n  isVerified\n  verifiedThrough\n  company {\n    scopeProfile {\n      scanObstacle\n    }\n    id\n  }\n}\n\nfragment EmailProof_domain on ScopeDomain {\n  id\n  verificationEmails\n}\n\nfragment VerifyDrawer_domain on ScopeDomain {\n  unicode\n  ...DnsProof_domain\n  ...EmailProof_domain\n}\n"
  }
};
})();

(node as any).hash = "c25ac17b2ea4b76983979490abbf303d";

export default node;
